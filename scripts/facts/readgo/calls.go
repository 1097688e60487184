package main

import (
	"fmt"
	"go/ast"
	"maps"
	"slices"
	"strings"
)

// Recursion whose end cannot be decided is cut off by one of these.
const (
	maxCallDepth = 80
	maxDoubt     = 4
)

func (in *Interpreter) callExpr(e *ast.CallExpr, s *Scope) Value {
	callee := in.eval(e.Fun, s)
	if builtin, ok := callee.(*Symbol); ok && builtin.name == "make" {
		if _, ok := e.Args[0].(*ast.ArrayType); ok {
			return List{}
		}
		return &Map{map[string]Value{}}
	}
	var args []Value
	for i, arg := range e.Args {
		value := in.eval(arg, s)
		if list, ok := value.(List); (ok || value == nil) && e.Ellipsis.IsValid() && i == len(e.Args)-1 {
			args = append(args, list...)
		} else {
			args = append(args, value)
		}
	}
	return in.call(callee, args...)
}

func (in *Interpreter) call(callee Value, args ...Value) Value {
	switch fn := callee.(type) {
	case *Func:
		return in.enter(fn, args)
	case *Type: // a conversion
		if len(args) == 1 {
			return args[0]
		}
	case *Symbol:
		if result, ok := in.library(fn, args); ok {
			return result
		}
		return &Symbol{fn.name, append(slices.Clone(fn.args), args...)}
	}
	return unknown
}

func (in *Interpreter) enter(fn *Func, args []Value) Value {
	if in.depth >= maxCallDepth || in.doubt > maxDoubt {
		return unknown
	}
	// To recur on nothing that is known, as a walk by reflection does, would take exponential time and teach nothing.
	knowsNothing := len(args) > 0 && !slices.ContainsFunc(args, func(arg Value) bool { return !isUnknown(arg) })
	if knowsNothing && slices.Contains(in.active, fn.body) {
		return unknown
	}
	in.depth++
	in.active = append(in.active, fn.body)
	defer func() { in.depth, in.active = in.depth-1, in.active[:len(in.active)-1] }()
	s := in.open(fn.scope)
	for _, parameter := range fn.signature.Params.List {
		_, variadic := parameter.Type.(*ast.Ellipsis)
		for _, name := range parameter.Names {
			switch {
			case variadic:
				s.define(name.Name, List(args))
			case len(args) == 0:
				s.define(name.Name, unknown)
			default:
				s.define(name.Name, args[0])
				args = args[1:]
			}
		}
	}
	f := &frame{}
	if fn.signature.Results != nil {
		for _, result := range fn.signature.Results.List {
			for _, name := range result.Names {
				s.define(name.Name, in.zero(result.Type, s))
				f.named = append(f.named, name)
			}
		}
	}
	in.block(fn.body.List, s, f)
	if f.mayHaveReturned {
		distrust(f.result)
		switch f.result.(type) {
		case *Struct, *Map:
		default:
			return unknown
		}
	}
	return f.result
}

// library stands in for the built-in and library functions that schemas are put together with.
func (in *Interpreter) library(fn *Symbol, args []Value) (Value, bool) {
	var first, second Value
	if len(args) > 0 {
		first = args[0]
	}
	if len(args) > 1 {
		second = args[1]
	}
	target, isMap := first.(*Map)
	list, isList := first.(List)
	switch fn.name {
	case "string", "sync.OnceValue":
		return first, true
	case "os.Getenv": // feature switches are off
		return "", true
	case "strings.EqualFold":
		a, aOK := first.(string)
		b, bOK := second.(string)
		return strings.EqualFold(a, b), aOK && bOK
	case "fmt.Sprintf":
		return format(args)
	case "schema.SchemaMap":
		return in.schemaMap(fn.args[0]), true
	case "append":
		return append(slices.Clone(list), args[1:]...), isList || first == nil
	case "len":
		if isMap {
			return len(target.entries), true
		}
		return len(list), isList || first == nil
	case "slices.Contains":
		var found Value = false
		for _, item := range list {
			if same := equal(item, second); same != false && found != true {
				found = same
			}
		}
		return found, isList || first == nil
	case "maps.Clone":
		return shallowCopy(first), true
	case "maps.Copy":
		if source, ok := second.(*Map); ok && isMap {
			maps.Copy(target.entries, source.entries)
		}
	case "delete":
		if key, ok := second.(string); ok && isMap && in.doubt == 0 {
			delete(target.entries, key)
		}
	}
	return nil, false
}

// format is fmt.Sprintf for names that are put together from known strings.
func format(args []Value) (string, bool) {
	var texts []any
	for _, arg := range args {
		text, ok := arg.(string)
		if !ok {
			return "", false
		}
		texts = append(texts, text)
	}
	if texts == nil {
		return "", false
	}
	return fmt.Sprintf(texts[0].(string), texts[1:]...), true
}

// schemaMap gives the attributes of an SDKv2 resource or block.
func (in *Interpreter) schemaMap(resource Value) Value {
	if build := in.field(resource, "SchemaFunc"); build != nil {
		return in.call(build)
	}
	return in.field(resource, "Schema")
}
