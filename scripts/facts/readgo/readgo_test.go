package main

import (
	"archive/zip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// read interprets testdata/provider.go.txt as a provider of one package.
func read(t *testing.T) Provider {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	source, err := os.ReadFile("testdata/provider.go.txt")
	must(err)
	file, err := os.Create(filepath.Join(t.TempDir(), "source.zip"))
	must(err)
	archive := zip.NewWriter(file)
	entry, err := archive.Create("example.test/provider/provider.go")
	must(err)
	_, err = entry.Write(source)
	must(err)
	must(archive.Close())
	must(file.Close())
	program, err := open(file.Name())
	must(err)
	return readSchemas(program, "toy_").(Provider)
}

func TestAttributes(t *testing.T) {
	provider := read(t)
	for path, want := range map[string]string{
		"toy_server.name":             "sFP",
		"toy_server.id_out":           "sC",
		"toy_server.tier":             "sK",
		"toy_server.policy":           "sJ",
		"toy_server.zone":             "sD",
		"toy_server.changed_later":    "sK",
		"toy_server.changed_perhaps":  "s",
		"toy_server.from_elsewhere":   "a",
		"toy_server.aliases":          "tK",
		"toy_server.rule":             "tH",
		"toy_server.rule.note":        "s",
		"toy_server.rule.port":        "nCP",
		"toy_disk.cpu_limit":          "nCP",
		"toy_disk.disk_limit":         "nCP",
		"toy_volume.name":             "sFP",
		"toy_volume.size":             "nVP",
		"toy_volume.settings":         "sJ",
		"toy_volume.mount":            "lP",
		"toy_volume.mount.passphrase": "sXD",
	} {
		names := strings.Split(path, ".")
		root := provider.Resources[names[0]].Block
		attribute := Attribute{Block: &root}
		for _, name := range names[1:] {
			attribute = provider.Blocks[*attribute.Block][name]
		}
		if got := attribute.Kind + attribute.Flags + string(attribute.Compare); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
}

func TestEffects(t *testing.T) {
	resources := read(t).Resources
	server, volume := resources["toy_server"], resources["toy_volume"]
	for _, c := range []struct{ got, want any }{
		{server.Replanned, [][]string{{"rule", "port"}}},
		{server.ReadBack, []string{"name", "tier"}},
		{volume.Replanned, [][]string{{"mount"}}},
		{resources["toy_disk"].Replanned, [][]string{{}}},
		{resources["toy_disk"].Assigned, []string{"CPULimit"}},
	} {
		if !reflect.DeepEqual(c.got, c.want) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

func TestUnread(t *testing.T) {
	provider := read(t)
	server := provider.Blocks[provider.Resources["toy_server"].Block]
	for name, want := range map[string]bool{"name": false, "changed_perhaps": true, "from_elsewhere": true} {
		if got := server[name].Unread; got != want {
			t.Errorf("%s: unread is %v, want %v", name, got, want)
		}
	}
}
