// The inputs from which model_fuzz.cpp starts.
#include "seeds.hpp"

namespace fuzz {

void model_seeds(Seeds& seeds) {
    const Data base = u8({4, 0xBE, 4, 4, 2, 0, 0, 0});
    const Data pocket = u8({0xC2, 3, 4, 4, 16, 4, 0, 0});
    for (int edges = 0; edges < 32; edges += 3) {
        const Data word = u8({32, 0, 2, 2, 2, 8, edges, 0});
        const Data emoji = u8({1, 1, 6, 3, 2, 6, edges, 16});
        const Data corner = u8({68, 0x33, 11, 10, 4, 8, edges, 0});
        seeds.add(base + word + corner + pocket, {{Field::bevel_size, 0x2000}});
        seeds.add(base + emoji + corner, {{Field::framing, 16}});
        seeds.add(word + emoji + pocket,
                  {{Field::plate, edges}, {Field::plate_kind, edges & 7}, {Field::plate_bevel, 0x2000}});
    }
}

}  // namespace fuzz
