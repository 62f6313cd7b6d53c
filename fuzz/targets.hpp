// The fuzz targets. Each takes an input's body, and the settings that follow it.
#pragma once

#include "settings.hpp"

namespace fuzz {

void font_target(Bytes body, const Settings& settings);
void shaping_target(Bytes body, const Settings& settings);
void text_target(Bytes body, const Settings& settings);
void outline_target(Bytes body, const Settings& settings);

}  // namespace fuzz
