"""The page of house rules: forms that make and change a pack, and ways to hand it on."""
