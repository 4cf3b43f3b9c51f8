package tomlparam

import (
	"errors"
	"fmt"
	"strings"

	"camtui/camera/param"
	"camtui/internal/tomltree"
)

// valueText returns a value as its parameter's Set takes it.
func valueText(n *Node, p param.Param) (string, error) {
	depth := 0
	switch p.Type {
	case param.VectorType, param.EntitiesType:
		depth = 1
	case param.ListType:
		depth = min(2, len(p.Axes))
	}
	text, err := joined(n, depth)
	if err != nil {
		return "", fmt.Errorf("%s: %w; write it as in %s = %s", p.Key, err, p.Key, Literal(p))
	}
	return text, nil
}

func joined(n *Node, depth int) (string, error) {
	if n.Kind == tomltree.Table || n.Kind == tomltree.Array && depth == 0 {
		return "", errors.New(n.Kind.String() + " does not fit here")
	}
	if n.Kind != tomltree.Array {
		return n.Text, nil
	}
	texts := make([]string, len(n.Items))
	separator := ","
	for i, item := range n.Items {
		text, err := joined(item, depth-1)
		if err != nil {
			return "", err
		}
		texts[i] = text
		if item.Kind == tomltree.Array {
			separator = ";"
		}
	}
	return strings.Join(texts, separator), nil
}

// Literal returns a parameter's value as TOML.
func Literal(p param.Param) string {
	text := p.String()
	list := func(items []string) string { return "[" + strings.Join(items, ", ") + "]" }
	switch {
	case p.Optional && text == param.Unset, p.Type == param.ChoiceType, p.Type == param.EntityType:
		return tomltree.Quote(text)
	case p.Type == param.NumberType, p.Type == param.FlagType:
		return text
	case text == "":
		return list(nil)
	case p.Type == param.ListType && len(p.Axes) > 1:
		return "[[" + strings.NewReplacer(",", ", ", ";", "], [").Replace(text) + "]]"
	}
	items := strings.Split(text, ",")
	if p.Type == param.EntitiesType {
		for i := range items {
			items[i] = tomltree.Quote(items[i])
		}
	}
	return list(items)
}
