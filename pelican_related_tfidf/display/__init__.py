"""What readers see: the include, its stylesheet, and each card's picture and summary."""
