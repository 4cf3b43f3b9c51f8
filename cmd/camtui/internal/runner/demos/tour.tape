# A minute through the stack, the cameras, blends, the ladder and a comparison.
Caption "camtui: a camera lab in a terminal"
Sleep 2s
