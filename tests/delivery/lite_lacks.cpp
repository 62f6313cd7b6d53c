// What the lite header lacks must not compile with it. Each name here is known to be real, since the whole has it.
#include "glyphmesh_lite.hpp"

#include "glyphmesh.hpp"

namespace gm = glyphmesh;

#define ONLY_WHOLE_HAS(Type, ...)                  \
    static_assert([]<class Lite, class Whole> {    \
        return !requires(Lite it) { __VA_ARGS__; } \
        &&requires(Whole it) { __VA_ARGS__; };     \
    }.operator()<gm::lite::Type, gm::Type>())

ONLY_WHOLE_HAS(Options, it.merge);
ONLY_WHOLE_HAS(Options, it.plate);
ONLY_WHOLE_HAS(Options, it.grow);
ONLY_WHOLE_HAS(Options, it.bend);
ONLY_WHOLE_HAS(Options, it.fit_width);
ONLY_WHOLE_HAS(Options, it.colour_glyphs);
ONLY_WHOLE_HAS(Bevel, it.outward);
ONLY_WHOLE_HAS(LayoutOptions, it.box);
ONLY_WHOLE_HAS(LayoutOptions, it.features);
ONLY_WHOLE_HAS(LayoutOptions, it.styles);
ONLY_WHOLE_HAS(Mesher, it.extrude(gm::Outline{}, {}, gm::Mesh{}));
ONLY_WHOLE_HAS(Mesher, it.template text<gm::FullLayout>(gm::Font{}, "", {}, gm::Mesh{}));
