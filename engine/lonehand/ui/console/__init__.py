"""What the command line's two front ends share, and the plain one."""
