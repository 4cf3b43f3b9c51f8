package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/crypto/ssh"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/serve"
	"camtui/cmd/camtui/internal/serve/keys"
	"camtui/internal/wording"
)

func newServe() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [SCENE]",
		Short: "Serve the simulator over SSH",
		Long: "Serve the simulator over SSH. Each visitor gets their own, or joins a room; nobody gets a shell or a file.\n\n" +
			"By default it listens on this machine only, and admits ~/.ssh/authorized_keys and your own public keys.",
		Example:           "  camtui serve\n  camtui serve my.toml --listen :23234 --authorized-keys team.keys",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeScene,
	}
	const mostConnections = 100_000
	opts, flags := serve.Options{Limits: serve.DefaultLimits()}, cmd.Flags()
	hz := hzFlag(cmd)
	fps := fpsFlag(cmd, serve.DefaultFPS)
	ascii := asciiFlag(cmd)
	address := flags.String("listen", "127.0.0.1:23234", "the `ADDR` to listen on; :23234 is every interface")
	authorized := flags.String("authorized-keys", "", "admit the public keys in this `FILE` only")
	hostKey := flags.String("host-key", "", "the server's private key `FILE`, made if it is missing (default: in the state directory)")
	flags.BoolVar(&opts.Public, "public", false, "also admit anyone else, as a guest for whom nothing is stored")
	flags.StringVar(&opts.StateDir, "state-dir", "", "the `DIR` for the host key and visitors' edits (default ~/.local/state/camtui)")
	flags.DurationVar(&opts.Limits.Idle, "idle", opts.Limits.Idle, "close a session after this `TIME` with no input")
	total, each := &bounded{opts.Limits.Connections, 1, mostConnections}, &bounded{opts.Limits.PerAddress, 1, mostConnections}
	flags.Var(total, "max-connections", "connections in all")
	flags.Var(each, "max-per-address", "connections from one address")

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		opts.Hz = *hz
		opts.FPS = *fps
		opts.ASCII = *ascii
		opts.Limits.Connections = total.value
		opts.Limits.PerAddress = each.value
		opts.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
		if opts.Limits.Idle <= 0 {
			return errors.New("--idle must be a positive time, such as 30m")
		}
		opts.StateDir = cmp.Or(opts.StateDir, scenestore.DefaultStateDir())
		if opts.StateDir == "" {
			return errors.New("there is no home directory to keep visitors' edits in; give --state-dir DIR")
		}
		opts.Scene, err = servedScene(firstArg(args))
		if err != nil {
			return err
		}
		opts.Keys, err = admittedKeys(*authorized, opts.Public, opts.Log)
		if err != nil {
			return err
		}
		opts.HostKey, err = keys.Host(cmp.Or(*hostKey, filepath.Join(opts.StateDir, "host_key")))
		if err != nil {
			return err
		}
		ctx, stop := untilStopped(cmd)
		defer stop()
		listener, err := net.Listen("tcp", *address)
		if err != nil {
			return fmt.Errorf("%w; give --listen another HOST:PORT, such as 127.0.0.1:2222", err)
		}
		invite(cmd.OutOrStdout(), listener.Addr().(*net.TCPAddr), opts)
		return serve.Serve(ctx, listener, opts)
	}
	return cmd
}

func servedScene(name string) (scenestore.Source, error) {
	store, err := scenestore.Open(name, scenestore.Options{})
	if err != nil {
		return scenestore.Source{}, err
	}
	_, err = store.Load()
	return store.Source(), err
}

func admittedKeys(path string, public bool, log *slog.Logger) (admitted *keys.Authorized, err error) {
	place := "~/.ssh"
	admitted = keys.Own(log)
	if path != "" {
		admitted, err = keys.File(path, log)
		if err != nil {
			return nil, err
		}
		place = path
	}
	if admitted.Len() == 0 && !public {
		return nil, fmt.Errorf("nobody could connect: there is no usable public key in %s.\n"+
			"Make one with ssh-keygen, name a file of keys with --authorized-keys FILE, or admit anyone with --public", place)
	}
	return admitted, nil
}

// invite prints the commands that connect.
func invite(w io.Writer, addr *net.TCPAddr, opts serve.Options) {
	host, admitted := addr.IP.String(), wording.Count(opts.Keys.Len(), "authorized key")
	if addr.IP.IsUnspecified() {
		name, _ := os.Hostname()
		host = cmp.Or(name, "localhost")
	}
	if opts.Public {
		admitted += ", and anyone else as a guest"
	}
	fmt.Fprintf(w, "Serving on %s to %s.\nThe host key is %s.\n\n", addr, admitted, ssh.FingerprintSHA256(opts.HostKey.PublicKey()))
	fmt.Fprintf(w, "  ssh -p %[1]d %[2]s\n  ssh -p %[1]d -t %[2]s room NAME\n  ssh -p %[1]d %[2]s help\n\n", addr.Port, host)
}
