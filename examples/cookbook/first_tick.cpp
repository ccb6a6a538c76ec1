// The program of docs/tick.md.
#include "tick.inc"
