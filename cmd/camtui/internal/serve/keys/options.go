package keys

import "strings"

// Access is what a key may do.
type Access int

// The kinds of access, from least to most.
const (
	Refused      Access = iota
	CommandsOnly        // it gets no screen
	Full
)

// accessWith reads the options of a line in authorized_keys, as sshd(8) lists them. If one cannot
// be enforced, it refuses the key and names that option.
func accessWith(options []string) (access Access, unenforced string) {
	access = Full
	for _, option := range options {
		name, _, hasValue := strings.Cut(strings.ToLower(option), "=")
		if hasValue {
			name += "="
		}
		switch name {
		case "no-pty":
			access = CommandsOnly
		case "pty":
			access = Full
		case "restrict", // the server runs no rc file, forwards nothing and opens no terminal device
			"agent-forwarding", "no-agent-forwarding",
			"port-forwarding", "no-port-forwarding", "permitopen=", "permitlisten=", "tunnel=",
			"x11-forwarding", "no-x11-forwarding",
			"user-rc", "no-user-rc":
		case "no-touch-required", "environment=": // these forbid nothing
		default:
			return Refused, option
		}
	}
	return access, ""
}
