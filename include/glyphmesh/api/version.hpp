// The version. Every build and package takes it from here.
#pragma once

/// Major, minor and patch, as a string literal.
#define GLYPHMESH_VERSION "0.2.0"
