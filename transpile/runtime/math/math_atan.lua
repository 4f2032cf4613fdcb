-- math.atan(x) and math.atan2(y, x)
math_atan = math.atan
