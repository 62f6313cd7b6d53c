// The entry point of every test program, and the one copy of stb_truetype, which tests compare against.
#define BOOST_TEST_MODULE glyphmesh
#include <boost/test/unit_test.hpp>

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>
