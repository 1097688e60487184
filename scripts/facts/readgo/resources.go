package main

import (
	"go/ast"
	"strings"
)

// Provider is the output of `readgo schemas`.
type Provider struct {
	Resources map[string]Resource `json:"resources"`
	Blocks    []Block             `json:"blocks"`
}

type Resource struct {
	Block int `json:"block"`
	// Paths whose plan CustomizeDiff or ModifyPlan may replace. An empty path stands for any.
	Replanned [][]string `json:"replanned"`
	// The names of the Go fields that ModifyPlan assigns to.
	Assigned []string `json:"assigned"`
	// SDKv2 lets CustomizeDiff replace only the plan of a computed attribute.
	OnlyComputed bool `json:"only_computed"`
	// The top-level attributes that Read sets, or null if that cannot be told.
	ReadBack []string `json:"read_back"`
}

type finder struct {
	*Interpreter
	prefix    string
	blocks    *blocks
	resources map[string]Resource
}

// readSchemas finds resources by each of the ways in which the providers register them.
func readSchemas(program *Program, prefix string) any {
	in := &Interpreter{program: program}
	f := &finder{in, prefix, newBlocks(in), map[string]Resource{}}
	for _, importPath := range sortedKeys(program.paths) {
		pkg := program.load(importPath)
		for _, name := range sortedKeys(pkg.types) {
			if pkg.methods[name] != nil {
				f.fromType(pkg.types[name].instance())
			}
		}
		for _, file := range pkg.files {
			f.fromRegistrations(file)
		}
	}
	for _, importPath := range sortedKeys(program.paths) {
		pkg := program.load(importPath)
		for _, name := range sortedKeys(pkg.funcs) {
			f.fromConstructor(pkg.funcs[name])
		}
	}
	return Provider{f.resources, f.blocks.list}
}

func (f *finder) method(owner Value, name string) *Func {
	fn, _ := f.field(owner, name).(*Func)
	return fn
}

func (f *finder) fromType(owner *Struct) {
	has := func(name string) bool { return f.method(owner, name) != nil }
	result := func(name string) Value { return f.call(f.field(owner, name)) }
	f.lost = false
	switch {
	case has("SDKResources"): // AWS
		registered, _ := result("SDKResources").(List)
		for _, entry := range registered {
			f.addSDK(f.field(entry, "TypeName"), f.call(f.field(entry, "Factory")))
		}
		if has("FrameworkResources") {
			registered, _ = result("FrameworkResources").(List)
			for _, entry := range registered {
				if made, ok := f.call(f.field(entry, "Factory")).(Tuple); ok {
					f.addFramework(f.field(entry, "TypeName"), made[0])
				}
			}
		}
	case has("SupportedResources"): // Azure, untyped
		f.addAllSDK(result("SupportedResources"))
	case has("Create") && has("ResourceType") && has("Arguments"): // Azure, typed
		resource := Resource{Block: f.blocks.add(result("Arguments"), result("Attributes")), OnlyComputed: true}
		if has("CustomizeDiff") {
			resource.Replanned = f.clearedPaths(f.method(owner, "CustomizeDiff"))
		}
		f.add(result("ResourceType"), resource)
	case has("Create") && has("ResourceType") && has("Schema"): // Azure, framework
		f.addFramework(result("ResourceType"), owner)
	case has("Create") && has("Metadata") && has("Schema"):
		f.addFramework(f.typeName(owner), owner)
	}
}

func (f *finder) typeName(owner *Struct) Value {
	request := &Struct{fields: map[string]Value{"ProviderTypeName": strings.TrimSuffix(f.prefix, "_")}}
	response := &Struct{fields: map[string]Value{}}
	f.call(f.field(owner, "Metadata"), unknown, request, response)
	return response.fields["TypeName"]
}

// fromConstructor reads a framework resource that gets its name or its schema when it is made.
func (f *finder) fromConstructor(fn *Func) {
	results := fn.signature.Results
	if fn.signature.Params.NumFields() != 0 || results.NumFields() != 1 {
		return
	}
	if result, ok := f.named(results.List[0].Type, fn.scope).(*Symbol); !ok || result.name != "resource.Resource" {
		return
	}
	f.lost = false
	if owner, ok := f.call(fn).(*Struct); ok && !owner.doubtful {
		name, _ := f.typeName(owner).(string)
		if _, found := f.resources[f.prefix+strings.TrimPrefix(name, f.prefix)]; name != "" && !found {
			f.addFramework(name, owner)
		}
	}
}

func (f *finder) fromRegistrations(file *File) {
	s := file.scope()
	ast.Inspect(file.syntax, func(node ast.Node) bool {
		literal, ok := node.(*ast.CompositeLit)
		if !ok {
			return true
		}
		fields := map[string]ast.Expr{}
		for _, item := range literal.Elts {
			if pair, ok := item.(*ast.KeyValueExpr); ok {
				fields[lastName(pair.Key)] = pair.Value
			}
		}
		f.lost = false
		if kind := lastName(fields["Type"]); kind == "SchemaTypeResource" || kind == "SchemaTypeIAMResource" { // Google
			f.addSDK(f.eval(fields["Name"], s), f.eval(fields["Schema"], s))
		} else if fields["ResourcesMap"] != nil {
			f.addAllSDK(f.eval(fields["ResourcesMap"], s))
		} else {
			f.fromDescriptions(literal, s)
		}
		return false
	})
}

// fromDescriptions reads Vault's map from a name to a struct that holds the resource.
func (f *finder) fromDescriptions(literal *ast.CompositeLit, s *Scope) {
	for _, item := range literal.Elts {
		entry, ok := item.(*ast.KeyValueExpr)
		if !ok {
			return
		}
		description, ok := entry.Value.(*ast.CompositeLit)
		if _, isName := entry.Key.(*ast.BasicLit); !ok || !isName {
			return
		}
		for _, field := range description.Elts {
			if pair, ok := field.(*ast.KeyValueExpr); ok && lastName(pair.Key) == "Resource" {
				f.lost = false
				f.addSDK(f.eval(entry.Key, s), f.eval(pair.Value, s))
			}
		}
	}
}

func (f *finder) addAllSDK(registered Value) {
	if byName, ok := registered.(*Map); ok {
		for _, name := range sortedKeys(byName.entries) {
			f.addSDK(name, byName.entries[name])
		}
	}
}

func (f *finder) addSDK(name, definition Value) {
	resource, ok := definition.(*Struct)
	if !ok {
		return
	}
	f.lost = f.lost || resource.doubtful
	var readBack []string
	for _, field := range []string{"Read", "ReadContext", "ReadWithoutTimeout"} {
		if read, ok := resource.fields[field].(*Func); ok {
			readBack = f.keysSet(read)
		}
	}
	f.add(name, Resource{
		Block:        f.blocks.add(f.schemaMap(resource)),
		Replanned:    f.clearedPaths(resource.fields["CustomizeDiff"]),
		OnlyComputed: true,
		ReadBack:     readBack,
	})
}

func (f *finder) addFramework(name, owner Value) {
	response := &Struct{fields: map[string]Value{}}
	f.call(f.field(owner, "Schema"), unknown, unknown, response)
	schema, ok := response.fields["Schema"].(*Struct)
	if !ok {
		return
	}
	f.lost = f.lost || schema.doubtful || response.doubtful
	resource := Resource{Block: f.blocks.add(schema.fields["Attributes"], schema.fields["Blocks"])}
	if modify := f.method(owner, "ModifyPlan"); modify != nil {
		resource.Replanned, resource.Assigned = f.modifiedPaths(modify), f.assignedFields(modify)
	}
	f.add(name, resource)
}

func (f *finder) add(name Value, resource Resource) {
	if f.lost {
		resource.Replanned, resource.OnlyComputed = [][]string{{}}, false
	}
	f.lost = false
	text, ok := name.(string)
	if !ok {
		return
	}
	text = f.prefix + strings.TrimPrefix(text, f.prefix)
	if _, twice := f.resources[text]; twice { // two implementations, chosen by a switch
		resource.Replanned, resource.OnlyComputed = [][]string{{}}, false
	}
	f.resources[text] = resource
}
