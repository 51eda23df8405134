// Command check judges a log by Go's own implementation of signed notes and Merkle trees.
//
// It reads one JSON document from standard input, and exits with 1 at the first thing that it refuses.
package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

type inclusion struct {
	// Either a leaf, or the signed receipt whose text hashes to one.
	Leaf       string
	Receipt    string
	Index      int64
	Path       []tlog.Hash
	Checkpoint string
}

type consistency struct {
	Older, Newer string
	Proof        []tlog.Hash
}

type claims struct {
	Key           string
	Inclusions    []inclusion
	Consistencies []consistency
	// By their paths. Go makes each proof again from these alone.
	Tiles tiles
}

type tiles map[string][]byte

func (tiles) Height() int                     { return 8 }
func (tiles) SaveTiles([]tlog.Tile, [][]byte) {}

func (served tiles) ReadTiles(wanted []tlog.Tile) ([][]byte, error) {
	var bodies [][]byte
	for _, tile := range wanted {
		// Go's paths have the height in them, and C2SP's do not.
		path := strings.TrimPrefix(tile.Path(), "tile/8/")
		if served[path] == nil {
			return nil, fmt.Errorf("there is no tile %s", path)
		}
		bodies = append(bodies, served[path])
	}
	return bodies, nil
}

func must[T any](value T, err error) T {
	accept(err)
	return value
}

func accept(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	var claimed claims
	accept(json.NewDecoder(os.Stdin).Decode(&claimed))
	keys := note.VerifierList(must(note.NewVerifier(claimed.Key)))
	open := func(signed string) string { return must(note.Open([]byte(signed), keys)).Text }
	treeOf := func(checkpoint string) tlog.Tree {
		lines := strings.Split(open(checkpoint), "\n")
		return tlog.Tree{N: must(strconv.ParseInt(lines[1], 10, 64)), Hash: must(tlog.ParseHash(lines[2]))}
	}

	for _, each := range claimed.Inclusions {
		tree, leaf := treeOf(each.Checkpoint), []byte(each.Leaf)
		if each.Receipt != "" {
			hash := sha256.Sum256([]byte(open(each.Receipt)))
			leaf = hash[:]
		}
		own := must(tlog.ProveRecord(tree.N, each.Index, tlog.TileHashReader(tree, claimed.Tiles)))
		for _, path := range [][]tlog.Hash{each.Path, own} {
			accept(tlog.CheckRecord(path, tree.N, tree.Hash, each.Index, tlog.RecordHash(leaf)))
		}
	}
	for _, each := range claimed.Consistencies {
		older, newer := treeOf(each.Older), treeOf(each.Newer)
		own := must(tlog.ProveTree(newer.N, older.N, tlog.TileHashReader(newer, claimed.Tiles)))
		for _, proof := range [][]tlog.Hash{each.Proof, own} {
			accept(tlog.CheckTree(proof, newer.N, newer.Hash, older.N, older.Hash))
		}
	}
	fmt.Printf("accepted %d and %d\n", len(claimed.Inclusions), len(claimed.Consistencies))
}
