package main

import (
	"go/ast"
	"go/token"
	"strings"
)

// walk visits every syntax node of the functions in root, and of all that they may call, by reading alone.
// A method's receiver is not known, so every method of that name in the package counts.
func (in *Interpreter) walk(root Value, visit func(ast.Node, *Func)) {
	seen := map[*ast.BlockStmt]map[*Scope]bool{}
	var follow func(Value)
	follow = func(value Value) {
		switch v := value.(type) {
		case List:
			for _, item := range v {
				follow(item)
			}
		case *Symbol:
			follow(List(v.args))
		case *Func:
			if seen[v.body][v.scope] {
				return
			}
			if seen[v.body] == nil {
				seen[v.body] = map[*Scope]bool{}
			}
			seen[v.body][v.scope] = true
			ast.Inspect(v.body, func(node ast.Node) bool {
				visit(node, v)
				switch n := node.(type) {
				case *ast.Ident:
					follow(in.identifier(n.Name, v.scope))
				case *ast.SelectorExpr:
					if importPath, ok := imported(n.X, v.scope); ok {
						follow(in.member(importPath, n.Sel.Name))
						return false
					}
					for _, methods := range v.scope.file.pkg.methods {
						if method := methods[n.Sel.Name]; method != nil && !commonMethods[n.Sel.Name] {
							follow(method)
						}
					}
				}
				return true
			})
		}
	}
	lost := in.lost
	follow(root)
	in.lost = lost
}

// Every resource in a package has these, and none calls another's while it plans.
var commonMethods = set("Create", "Read", "Update", "Delete", "Schema", "Arguments", "Attributes", "CustomizeDiff",
	"ModifyPlan")

// methodCall matches `x.NAME(argument, ...)`, where x is not a package.
func methodCall(node ast.Node, fn *Func) (*ast.CallExpr, *ast.SelectorExpr) {
	if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 {
		if method, ok := call.Fun.(*ast.SelectorExpr); ok {
			if _, isPackage := imported(method.X, fn.scope); !isPackage {
				return call, method
			}
		}
	}
	return nil, nil
}

// keyPattern gives a key such as "a.0.b", with a % verb for each part that is only known at run time.
func (in *Interpreter) keyPattern(expr ast.Expr, fn *Func) string {
	switch e := expr.(type) {
	case *ast.BinaryExpr:
		if e.Op == token.ADD {
			return in.keyPattern(e.X, fn) + in.keyPattern(e.Y, fn)
		}
	case *ast.CallExpr:
		if lastName(e.Fun) == "Sprintf" {
			return in.keyPattern(e.Args[0], fn)
		}
	}
	if key, ok := in.named(expr, fn.scope).(string); ok {
		return key
	}
	return "%s"
}

// knownPath gives the attribute names at the start of a key, up to the first that is not known.
func knownPath(pattern string) []string {
	path := []string{}
	for _, part := range strings.Split(pattern, ".") {
		if part == "%d" || strings.Trim(part, "#0123456789") == "" {
			continue
		}
		if strings.Contains(part, "%") {
			break
		}
		path = append(path, part)
	}
	return path
}

// clearedPaths lists where an SDKv2 CustomizeDiff may drop or replace a planned change.
func (in *Interpreter) clearedPaths(customize Value) [][]string {
	var paths [][]string
	if customize == Value(unknown) {
		return [][]string{{}}
	}
	in.walk(customize, func(node ast.Node, fn *Func) {
		if call, method := methodCall(node, fn); call != nil && (method.Sel.Name == "Clear" || method.Sel.Name == "SetNew") {
			paths = append(paths, knownPath(in.keyPattern(call.Args[0], fn)))
		}
	})
	return paths
}

// modifiedPaths lists where a framework ModifyPlan may replace a planned value.
func (in *Interpreter) modifiedPaths(modify *Func) [][]string {
	var paths [][]string
	in.walk(modify, func(node ast.Node, fn *Func) {
		if assignment, ok := node.(*ast.AssignStmt); ok && assignment.Tok == token.ASSIGN {
			if name := lastName(assignment.Lhs[0]); name == "Plan" || name == "Raw" {
				paths = append(paths, []string{})
			}
		}
		switch call, method := methodCall(node, fn); {
		case call == nil || len(call.Args) < 2:
		case method.Sel.Name == "SetAttribute":
			paths = append(paths, knownPath(in.rootOfPath(call.Args[1], fn)))
		case method.Sel.Name == "Set":
			paths = append(paths, []string{})
		}
	})
	return paths
}

// assignedFields lists the Go fields that a ModifyPlan assigns to. If it sets the whole plan, they are what it changes.
func (in *Interpreter) assignedFields(modify *Func) []string {
	names := map[string]bool{}
	in.walk(modify, func(node ast.Node, _ *Func) {
		if assignment, ok := node.(*ast.AssignStmt); ok {
			for _, target := range assignment.Lhs {
				if field, ok := target.(*ast.SelectorExpr); ok {
					names[field.Sel.Name] = true
				}
			}
		}
	})
	return sortedKeys(names)
}

// rootOfPath gives "a" for `path.Root("a").AtName("b")`.
func (in *Interpreter) rootOfPath(expr ast.Expr, fn *Func) string {
	call, method := methodCall(expr, fn)
	if call != nil {
		return in.rootOfPath(method.X, fn)
	}
	if call, ok := expr.(*ast.CallExpr); ok && lastName(call.Fun) == "Root" {
		return in.keyPattern(call.Args[0], fn)
	}
	return "%s"
}

// keysSet lists the top-level attributes that an SDKv2 Read sets. It gives nil if Read may set others.
func (in *Interpreter) keysSet(read *Func) []string {
	keys := map[string]bool{}
	complete := true
	in.walk(read, func(node ast.Node, fn *Func) {
		if call, method := methodCall(node, fn); call != nil && method.Sel.Name == "Set" && isResourceData(method.X, fn) {
			key := in.keyPattern(call.Args[0], fn)
			keys[key] = true
			complete = complete && !strings.Contains(key, "%")
		}
		var handedOn []ast.Expr
		switch n := node.(type) {
		case *ast.CallExpr:
			if _, followed := in.named(n.Fun, fn.scope).(*Func); !followed {
				handedOn = n.Args
			}
		case *ast.KeyValueExpr:
			handedOn = []ast.Expr{n.Value}
		case *ast.CompositeLit:
			handedOn = n.Elts
		case *ast.AssignStmt:
			handedOn = n.Rhs
		}
		for _, expr := range handedOn {
			complete = complete && !isResourceData(expr, fn)
		}
	})
	if !complete || len(keys) == 0 {
		return nil
	}
	return sortedKeys(keys)
}

func isResourceData(expr ast.Expr, fn *Func) bool {
	name, ok := expr.(*ast.Ident)
	if !ok {
		return false
	}
	for _, parameter := range fn.signature.Params.List {
		for _, parameterName := range parameter.Names {
			if parameterName.Name == name.Name && strings.HasSuffix(lastName(parameter.Type), "ResourceData") {
				return true
			}
		}
	}
	return name.Name == "d"
}
