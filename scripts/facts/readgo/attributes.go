package main

import (
	"encoding/json"
	"strings"
)

type Block map[string]Attribute

type Attribute struct {
	Kind string `json:"kind"` // s, n, b, l, t, m, o, or a if it is not known
	// Any of C, F, W and X.
	Flags   string     `json:"flags"`
	Compare Comparison `json:"compare"`
	Block   *int       `json:"block"`
	// The declaration could not be interpreted, so the lack of a flag says nothing.
	Unread bool `json:"unread"`
}

// blocks stores each distinct block once. Some schemas repeat one block thousands of times.
type blocks struct {
	*Interpreter
	list      []Block
	byContent map[string]int
	converted map[*Struct]Attribute
}

func newBlocks(in *Interpreter) *blocks {
	return &blocks{Interpreter: in, byContent: map[string]int{}, converted: map[*Struct]Attribute{}}
}

var sdkKinds = map[string]string{
	"schema.TypeString": "s", "schema.TypeInt": "n", "schema.TypeFloat": "n", "schema.TypeBool": "b",
	"schema.TypeList": "l", "schema.TypeSet": "t", "schema.TypeMap": "m",
}

// By the start of the type's name, as in ListAttribute, ListNestedAttribute and ListNestedBlock.
var frameworkKinds = map[string]string{
	"schema.String": "s", "schema.Int": "n", "schema.Float": "n", "schema.Number": "n", "schema.Bool": "b",
	"schema.List": "l", "schema.Set": "t", "schema.Map": "m", "schema.Single": "o", "schema.Object": "o",
}

func isValueType(symbol *Symbol) bool {
	return sdkKinds[symbol.name] != ""
}

// add stores the block that the given maps of attributes make up, and returns its index.
func (b *blocks) add(parts ...Value) int {
	block := Block{}
	for _, part := range parts {
		if attributes, ok := part.(*Map); ok {
			for _, name := range sortedKeys(attributes.entries) {
				block[name] = b.attribute(attributes.entries[name])
			}
		}
	}
	return b.store(block)
}

func (b *blocks) store(block Block) int {
	content, _ := json.Marshal(block)
	index, found := b.byContent[string(content)]
	if !found {
		index = len(b.list)
		b.byContent[string(content)] = index
		b.list = append(b.list, block)
	}
	return index
}

func (b *blocks) attribute(value Value) Attribute {
	attribute := Attribute{Kind: "a", Unread: true}
	schema, ok := value.(*Struct)
	if !ok {
		return attribute
	}
	if done, found := b.converted[schema]; found {
		return done
	}
	b.converted[schema] = attribute // ends a cycle
	if schema.typeName == "schema.Schema" {
		b.fromSDK(schema, &attribute)
	} else {
		b.fromFramework(schema, &attribute)
	}
	// Pulumi's nested input types accept an attribute that is only computed, but its value is never compared.
	if !isZero(schema.fields["Computed"]) && schema.fields["Optional"] != true {
		attribute.Compare = notKnown
	}
	if schema.doubtful {
		attribute.Flags, attribute.Compare = "", notKnown
	}
	attribute.Unread = schema.doubtful || attribute.Kind == "a"
	b.converted[schema] = attribute
	return attribute
}

func flag(on Value, letter string) string {
	if on == true {
		return letter
	}
	return ""
}

func (b *blocks) fromSDK(schema *Struct, attribute *Attribute) {
	fields := schema.fields
	if kind, ok := fields["Type"].(*Symbol); ok && isValueType(kind) {
		attribute.Kind = sdkKinds[kind.name]
	}
	attribute.Flags = flag(fields["Computed"], "C") + flag(fields["ForceNew"], "F") +
		flag(fields["WriteOnly"], "W") + flag(fields["Sensitive"], "X") +
		flag(fields["Default"] != nil || fields["DefaultFunc"] != nil, "V")
	attribute.Compare = b.ofFunction(fields["DiffSuppressFunc"]).and(b.ofFunction(fields["StateFunc"]))
	element, ok := fields["Elem"].(*Struct)
	switch {
	case ok && element.typeName == "schema.Resource" && !element.doubtful:
		index := b.add(b.schemaMap(element))
		attribute.Block = &index
	case ok && element.typeName == "schema.Schema":
		attribute.Compare = attribute.Compare.and(b.attribute(element).Compare)
	case fields["Elem"] != nil && attribute.Kind != "m":
		attribute.Compare = attribute.Compare.and(notKnown)
	}
	if attribute.Kind == "t" {
		b.applyHash(fields["Set"], attribute)
	}
}

func (b *blocks) fromFramework(schema *Struct, attribute *Attribute) {
	for prefix, kind := range frameworkKinds {
		if strings.HasPrefix(schema.typeName, prefix) {
			attribute.Kind = kind
		}
	}
	fields := schema.fields
	compare, replaces := ofFrameworkFields(fields)
	// The framework wants a default to be marked computed, but such an attribute does not keep its old value.
	attribute.Flags = flag(fields["Computed"] == true && fields["Default"] == nil, "C") + flag(replaces, "F") +
		flag(fields["WriteOnly"], "W") + flag(fields["Sensitive"], "X") + flag(fields["Default"] != nil, "V")
	if nested, ok := fields["NestedObject"].(*Struct); ok && !nested.doubtful {
		fields = nested.fields
		ofElements, _ := ofFrameworkFields(fields)
		compare = compare.and(ofElements)
	} else if fields["NestedObject"] != nil {
		compare = compare.and(notKnown)
	}
	attribute.Compare = compare
	if fields["Attributes"] != nil || fields["Blocks"] != nil {
		index := b.add(fields["Attributes"], fields["Blocks"])
		attribute.Block = &index
	}
}
