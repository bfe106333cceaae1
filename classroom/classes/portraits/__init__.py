"""The pupils' pictures, by which a child who cannot read finds their place in the register."""
