simulator: mjlab
