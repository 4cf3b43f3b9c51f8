package param

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"camtui/internal/wording"
)

// MaxEntities is the most names that one parameter lists.
const MaxEntities = 16

// Flag declares a switch.
func Flag(key string, field *bool, help string) Param {
	return Param{Key: key, Help: help, Type: FlagType, Choices: []string{"false", "true"},
		get: func() string { return strconv.FormatBool(*field) },
		set: func(text string) error {
			on, err := wording.ParseFlag(text)
			if err == nil {
				*field = on
			}
			return err
		}}
}

// Choice declares an enumeration whose values count up from 0 in the order of names.
func Choice[T ~uint8](key string, field *T, names []string, help string) Param {
	return Param{Key: key, Help: help, Type: ChoiceType, Choices: names,
		get: func() string { return names[*field] },
		set: func(text string) error {
			i := slices.Index(names, strings.ToLower(text))
			if i < 0 {
				return wording.Unknown("choice", text, names)
			}
			*field = T(i)
			return nil
		}}
}

// Entity declares the name of an entity.
func Entity(key string, field *string, help string) Param {
	return Param{Key: key, Help: help, Type: EntityType,
		get: func() string { return *field },
		set: func(text string) error {
			if text == "" || strings.Contains(text, ",") {
				return errors.New("name one entity")
			}
			*field = text
			return nil
		}}
}

// Entities declares a list of entity names.
func Entities(key string, field *[]string, help string) Param {
	return Param{Key: key, Help: help, Type: EntitiesType,
		get: func() string { return strings.Join(*field, ",") },
		set: func(text string) error {
			names := strings.SplitN(text, ",", MaxEntities+1)
			for i := range names {
				names[i] = strings.TrimSpace(names[i])
			}
			if len(names) > MaxEntities || slices.Contains(names, "") {
				return fmt.Errorf("name 1 to %d entities, with commas between", MaxEntities)
			}
			*field = names
			return nil
		}}
}
