# Starts, stops, a right angle, a jump, a turn of the look, a walk back, and a reversal.
Hold w 2s
Hold d 1.5s
Sleep 1s
Press w
Space
Sleep 1.5s
Hold l 0.5s
Hold k 0.1s
Release w
Sleep 1s
Hold s 2s
Hold w 1s
Sleep 1s
