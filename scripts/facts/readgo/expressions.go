package main

import (
	"go/ast"
	"go/token"
	"maps"
	"path"
	"strconv"
)

// Interpreter evaluates the part of Go that providers build schemas with. Anything else is unknown.
type Interpreter struct {
	program *Program
	depth   int              // of calls
	active  []*ast.BlockStmt // the functions that have been entered and not left
	doubt   int              // how many undecided conditions enclose the current statement
	lost    bool             // a field that decides comparison was written to a value that is not known
}

func set(names ...string) map[string]bool {
	members := map[string]bool{}
	for _, name := range names {
		members[name] = true
	}
	return members
}

// These fields say nothing about comparison, and are most of the work.
var skippedFields = set("Description", "MarkdownDescription", "Deprecated", "DeprecationMessage", "ValidateFunc",
	"ValidateDiagFunc", "Validators", "StateUpgraders", "Importer", "Timeouts", "Identity", "ConflictsWith",
	"ExactlyOneOf", "AtLeastOneOf", "RequiredWith")

// Custom types are recognised by name, so their packages are not entered.
var opaquePackages = set("customfield", "customtypes", "typehelpers")

func (in *Interpreter) eval(expr ast.Expr, s *Scope) Value {
	switch e := expr.(type) {
	case *ast.BasicLit:
		return literal(e)
	case *ast.Ident:
		return in.identifier(e.Name, s)
	case *ast.ParenExpr:
		return in.eval(e.X, s)
	case *ast.TypeAssertExpr:
		return in.eval(e.X, s)
	case *ast.IndexListExpr:
		return in.eval(e.X, s)
	case *ast.StarExpr:
		return shallowCopy(in.eval(e.X, s))
	case *ast.FuncLit:
		return &Func{signature: e.Type, body: e.Body, scope: s}
	case *ast.CompositeLit:
		return in.composite(e, e.Type, s, s)
	case *ast.SelectorExpr:
		if importPath, ok := imported(e.X, s); ok {
			return in.member(importPath, e.Sel.Name)
		}
		return in.field(in.eval(e.X, s), e.Sel.Name)
	case *ast.IndexExpr:
		value, _ := in.index(e, s)
		return value
	case *ast.CallExpr:
		return in.callExpr(e, s)
	case *ast.UnaryExpr:
		switch operand := in.eval(e.X, s); e.Op {
		case token.AND:
			return operand
		case token.NOT:
			return equal(operand, false)
		}
	case *ast.BinaryExpr:
		return binary(e.Op, in.eval(e.X, s), in.eval(e.Y, s))
	}
	return unknown
}

// named evaluates only a literal, `Name` or `package.Name`. It is for code that is read and not followed step by step.
func (in *Interpreter) named(expr ast.Expr, s *Scope) Value {
	switch e := bare(expr).(type) {
	case *ast.BasicLit, *ast.Ident:
		return in.eval(e, s)
	case *ast.SelectorExpr:
		if importPath, ok := imported(e.X, s); ok {
			return in.member(importPath, e.Sel.Name)
		}
	}
	return unknown
}

func literal(e *ast.BasicLit) Value {
	if text, err := strconv.Unquote(e.Value); err == nil {
		return text
	}
	if number, err := strconv.Atoi(e.Value); err == nil {
		return number
	}
	return unknown
}

func shallowCopy(value Value) Value {
	switch v := value.(type) {
	case *Struct:
		return &Struct{v.typeName, v.decl, maps.Clone(v.fields), v.doubtful}
	case *Map:
		return &Map{maps.Clone(v.entries)}
	}
	return value
}

func imported(expr ast.Expr, s *Scope) (string, bool) {
	name, ok := expr.(*ast.Ident)
	if !ok || s.owner(name.Name) != nil {
		return "", false
	}
	importPath, ok := s.file.imports[name.Name]
	return importPath, ok
}

func (in *Interpreter) identifier(name string, s *Scope) Value {
	if owner := s.owner(name); owner != nil {
		return owner.variables[name]
	}
	switch name {
	case "true", "false":
		return name == "true"
	case "nil":
		return nil
	}
	if value, found := in.declared(s.file.pkg, name); found {
		return value
	}
	return &Symbol{name: name}
}

func (in *Interpreter) member(importPath, name string) Value {
	base := path.Base(importPath)
	opaque := opaquePackages[base] || base == "types" && path.Base(path.Dir(importPath)) == "framework"
	if pkg := in.program.load(importPath); pkg != nil && !opaque {
		if value, found := in.declared(pkg, name); found {
			return value
		}
	}
	return &Symbol{name: base + "." + name}
}

func (in *Interpreter) declared(pkg *Package, name string) (Value, bool) {
	if fn := pkg.funcs[name]; fn != nil {
		return fn, true
	}
	if decl := pkg.types[name]; decl != nil {
		return decl, true
	}
	global := pkg.globals[name]
	if global == nil {
		return nil, false
	}
	if !global.evaluated {
		global.evaluated, global.value = true, unknown
		s := global.file.scope()
		s.define("iota", global.iota)
		doubt := in.doubt
		in.doubt = 0
		global.value = in.eval(global.expr, s)
		in.doubt = doubt
	}
	return global.value, true
}

// field looks up a field or a bound method.
func (in *Interpreter) field(owner Value, name string) Value {
	switch v := owner.(type) {
	case *Struct:
		if value, found := in.ownOrPromoted(v, name); found {
			return value
		}
		if v.decl == nil {
			if name == "SchemaMap" {
				return &Symbol{name: "schema.SchemaMap", args: []Value{v}}
			}
			return nil
		}
	case *Symbol:
		return &Symbol{name: v.name + "." + name}
	}
	return unknown
}

func (in *Interpreter) ownOrPromoted(v *Struct, name string) (Value, bool) {
	if value, found := v.fields[name]; found || v.decl == nil {
		return value, found
	}
	if method := v.decl.file.pkg.methods[v.decl.spec.Name.Name][name]; method != nil {
		bound := *method
		bound.scope = &Scope{parent: method.scope, file: method.scope.file}
		bound.scope.define(method.receiver, v)
		return &bound, true
	}
	layout, ok := v.decl.spec.Type.(*ast.StructType)
	if !ok {
		return nil, false
	}
	for _, field := range layout.Fields.List {
		for _, fieldName := range field.Names {
			if fieldName.Name == name {
				v.fields[name] = in.zero(field.Type, v.decl.file.scope())
				return v.fields[name], true
			}
		}
	}
	for _, field := range layout.Fields.List {
		if field.Names != nil {
			continue
		}
		embeddedName := lastName(field.Type)
		if v.fields[embeddedName] == nil {
			v.fields[embeddedName] = in.zero(field.Type, v.decl.file.scope())
		}
		if embeddedName == name {
			return v.fields[name], true
		}
		if embedded, ok := v.fields[embeddedName].(*Struct); ok {
			if value, found := in.ownOrPromoted(embedded, name); found {
				return value, true
			}
		}
	}
	return nil, false
}

func (in *Interpreter) zero(typeExpr ast.Expr, s *Scope) Value {
	if _, pointer := typeExpr.(*ast.StarExpr); !pointer && lastName(typeExpr) != "" {
		if decl, ok := in.eval(bare(typeExpr), s).(*Type); ok {
			if _, ok := decl.spec.Type.(*ast.StructType); ok {
				return decl.instance()
			}
		}
	}
	return nil
}

func (t *Type) instance() *Struct {
	return &Struct{typeName: path.Base(t.file.pkg.path) + "." + t.spec.Name.Name, decl: t, fields: map[string]Value{}}
}

// index returns the element, and whether it is there.
func (in *Interpreter) index(e *ast.IndexExpr, s *Scope) (element, present Value) {
	switch container := in.eval(e.X, s).(type) {
	case nil:
		return nil, false
	case *Func: // a type argument
		return container, true
	case *Symbol:
		return container, unknown
	case *Map:
		if key, ok := in.eval(e.Index, s).(string); ok {
			value, found := container.entries[key]
			return value, found
		}
	case List:
		if i, ok := in.eval(e.Index, s).(int); ok && i >= 0 && i < len(container) {
			return container[i], true
		}
	}
	return unknown, unknown
}

// composite evaluates a literal in s. Its type may have been written elsewhere, in typeScope.
func (in *Interpreter) composite(e *ast.CompositeLit, typeExpr ast.Expr, typeScope, s *Scope) Value {
	element := func(expr, elementType ast.Expr) Value {
		if inner, ok := expr.(*ast.CompositeLit); ok && inner.Type == nil {
			return in.composite(inner, elementType, typeScope, s)
		}
		return in.eval(expr, s)
	}
	switch t := bare(typeExpr).(type) {
	case *ast.MapType:
		result := &Map{map[string]Value{}}
		for _, item := range e.Elts {
			pair := item.(*ast.KeyValueExpr)
			if key, ok := in.eval(pair.Key, s).(string); ok {
				result.entries[key] = element(pair.Value, t.Value)
			}
		}
		return result
	case *ast.ArrayType:
		result := List{}
		for _, item := range e.Elts {
			result = append(result, element(item, t.Elt))
		}
		return result
	}
	var result *Struct
	switch t := in.eval(bare(typeExpr), typeScope).(type) {
	case *Type:
		if _, ok := t.spec.Type.(*ast.StructType); !ok {
			return in.composite(e, t.spec.Type, t.file.scope(), s)
		}
		result = t.instance()
	case *Symbol:
		result = &Struct{typeName: t.name, fields: map[string]Value{}}
	default:
		return unknown
	}
	for _, item := range e.Elts {
		pair, ok := item.(*ast.KeyValueExpr)
		if !ok {
			return unknown
		}
		if name := lastName(pair.Key); !skippedFields[name] {
			result.fields[name] = in.eval(pair.Value, s)
		}
	}
	return result
}

func binary(op token.Token, a, b Value) Value {
	switch op {
	case token.EQL:
		return equal(a, b)
	case token.NEQ:
		return equal(equal(a, b), false)
	case token.LAND:
		if isZero(a) || isZero(b) {
			return false
		}
		return equal(a, b)
	case token.LOR:
		return equal(binary(token.LAND, equal(a, false), equal(b, false)), false)
	}
	if left, ok := a.(string); ok && op == token.ADD {
		if right, ok := b.(string); ok {
			return left + right
		}
	}
	left, leftOK := a.(int)
	right, rightOK := b.(int)
	if !(leftOK || a == nil) || !(rightOK || b == nil) {
		return unknown
	}
	switch op {
	case token.ADD:
		return left + right
	case token.SUB:
		return left - right
	case token.LSS:
		return left < right
	case token.LEQ:
		return left <= right
	case token.GTR:
		return left > right
	case token.GEQ:
		return left >= right
	}
	return unknown
}
