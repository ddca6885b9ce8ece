"""A local server that rebuilds the site on each save."""
