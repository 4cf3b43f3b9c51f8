package scene

import "testing"

func TestAnAddedConfineStartsRoundTheLevel(t *testing.T) {
	const rig = "[[rig]]\nname = \"follow\"\n"
	walled := parse(t, "[world]\nmap = [\"#####\", \"#...#\", \"#####\"]\n"+rig)
	wantValues(t, edited(t, walled, "add follow.confine confine"),
		map[string]string{"follow.confine.min": "0,0,-100", "follow.confine.max": "500,300,5300"})
	open := parse(t, "[[entity]]\nname = \"player\"\nat = [50, 0]\nroute = [[3000, 0]]\n"+rig)
	wantValues(t, edited(t, open, "add follow.confine confine"),
		map[string]string{"follow.confine.min": "-1000,-1000,-100", "follow.confine.max": "4000,1000,5000"})
	wantValues(t, edited(t, open, "add follow.confine confine 1"), map[string]string{"follow.confine.max": "10000000,10000000,10000000"})
}
