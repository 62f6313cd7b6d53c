// The inputs from which outline_fuzz.cpp starts.
#include "seeds.hpp"

namespace fuzz {

void outline_seeds(Seeds& seeds) {
    const Data frame = u8({0, 0, 0, 1, 7, 0, 1, 7, 7, 1, 0, 7, 0, 2, 2, 1, 2, 5, 1, 5, 5, 1, 4, 2});
    const Data star = u8({0, 3, 0, 1, 6, 7, 1, 0, 2, 1, 7, 2, 1, 1, 7});
    const Data curves = u8({0, 10, 10, 0xE0, 200, 30, 90, 250, 0xF0, 20, 220, 255, 255, 0, 100});
    for (const Choices& stage : stages) seeds.add(frame, stage);
    seeds.add(frame + star + curves, {{Field::call, 2}, {Field::query, 0x8011}, {Field::join, 0}});
    seeds.add(u8({8, 0, 0}) + star, {{Field::pen, 0x800}, {Field::pen, 9}, {Field::pen, 0}, {Field::pen, 0x1800}});
    for (int lattice = 0; lattice < 6; ++lattice) {
        for (const Data& outline : {frame, star, frame + curves}) {
            seeds.add(outline, {{Field::variant, lattice}, {Field::mask_y, 0x2800}});
            seeds.add(outline, {{Field::variant, lattice}, {Field::call, 1}});
            seeds.add(outline, {{Field::variant, lattice}, {Field::pen, 0x1000}, {Field::pen, 0x4000 + 5 * lattice}});
            for (int operation = 0; operation < 4; ++operation)
                seeds.add(outline, {{Field::variant, lattice}, {Field::call, 2}, {Field::query, 0x8010 + operation}});
            seeds.add(outline,
                      {{Field::variant, lattice}, {Field::bevel_size, 0x4000}, {Field::bevel_profile, lattice}});
            seeds.add(outline, {{Field::variant, lattice},
                                {Field::bevel_size, 0x2000},
                                {Field::plate, lattice},
                                {Field::bevel_point, 0x0408},
                                {Field::bevel_point, 0x0800}});
        }
    }
}

}  // namespace fuzz
