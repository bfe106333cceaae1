"""For whoever builds and ships."""
