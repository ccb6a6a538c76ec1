// Plays a horde, an MMO zone and a shooter. horde.cpp, mmo.cpp and shooter.cpp are the parts to
// lift into a game.
#include "tick_report.hpp"

#include <cstdint>

int main() { game::report_ticks(SIZE_MAX); }
