-- math.degrees(x)
math_degrees = math.deg
