// What the C++ blocks of the documentation take as given. tools/extract_recipes.py makes each block the body of a
// member function of a class that derives from Given.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/glyphmesh.hpp>

namespace gm = glyphmesh;

struct Given {
    gm::Font font = gm::default_font();
    gm::Mesher mesher;
    gm::Mesh mesh;

    template <class T>
    static void check(const gm::Result<T>& result) {
        if (result) return;
        std::fprintf(stderr, "%s\n", result.error().message());
        std::exit(1);
    }
};
