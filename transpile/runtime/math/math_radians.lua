-- math.radians(x)
math_radians = math.rad
