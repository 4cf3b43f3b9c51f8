package param

import "maps"

// Settings overrides some of a set of parameters: each key maps to its value as text.
type Settings map[string]string

// Apply sets every parameter that the settings name, in the order of params.
func (s Settings) Apply(params []Param) error {
	for _, p := range params {
		if text, named := s[p.Key]; named {
			if err := p.Set(text); err != nil {
				return err
			}
		}
	}
	return nil
}

// Overrides declares the settings as optional parameters, one for each of scratch, which checks
// their values. A change replaces the map, so earlier copies of it stay as they were.
func Overrides(field *Settings, scratch []Param) []Param {
	edit := func(change func(Settings)) {
		next := Settings{}
		maps.Copy(next, *field)
		change(next)
		*field = next
	}
	params := make([]Param, len(scratch))
	for i, checked := range scratch {
		p := checked
		p.get = func() string { return (*field)[checked.Key] }
		p.set = func(text string) error {
			err := checked.set(text)
			if err == nil {
				edit(func(s Settings) { s[checked.Key] = checked.get() })
			}
			return err
		}
		if len(p.Choices) > 0 {
			p.Choices = append([]string{Unset}, p.Choices...)
		}
		params[i] = p.optional(
			func() bool { return (*field)[checked.Key] != "" },
			func() { edit(func(s Settings) { delete(s, checked.Key) }) })
	}
	return params
}
