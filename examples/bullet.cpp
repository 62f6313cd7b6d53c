// A word is dropped as separate letters, which come to rest on the floor. Saves them where they lie.
// Usage: bullet OUT.obj
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <deque>
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/obj.hpp>

namespace gm = glyphmesh;

static int fail(const char* message) {
    std::fprintf(stderr, "%s\n", message);
    return 1;
}
static btVector3 to_bullet(gm::Vec3 v) { return {v.x, v.y, v.z}; }
static gm::Vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

// Bullet turns a body about its origin, so that must be the centre of mass.
struct Letter {
    Letter(const gm::Hull& hull, float density) : centre(to_bullet(hull.centre_of_mass)) {
        for (const gm::Vec3 point : hull.points) shape.addPoint(to_bullet(point) - centre);
        shape.setMargin(0.005F);
        btVector3 inertia;
        shape.calculateLocalInertia(density * hull.volume, inertia);
        body.setMassProps(density * hull.volume, inertia);
        body.setCenterOfMassTransform(btTransform(btQuaternion::getIdentity(), centre));
        body.setDamping(0.05F, 0.3F);
        body.setSleepingThresholds(0.02F, 0.02F);
    }
    btVector3 centre;
    btConvexHullShape shape;
    btRigidBody body{1, nullptr, &shape};
};

int main(int argc, char** argv) {
    if (argc != 2) return fail("usage: bullet OUT.obj");
    const gm::Options options{.depth = 0.15F, .bevel = {.size = 0.01F}, .layout = {.letter_spacing = 0.05F}};
    gm::Mesher mesher;
    gm::Layout layout;
    std::deque<Letter> letters;
    gm::Result<> done = mesher.lay_out(gm::default_font(), "Tumble", options, layout);
    if (done)
        done = mesher.hulls(layout.placed(), options, [&](const gm::Hull& hull) { letters.emplace_back(hull, 700); });
    if (!done) return fail(done.error().message());

    constexpr float floor_y = -2;
    btStaticPlaneShape plane({0, 1, 0}, floor_y);
    btRigidBody floor(0, nullptr, &plane);
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    world.addRigidBody(&floor);
    for (Letter& letter : letters) {
        letter.body.setAngularVelocity({2 * std::sin(3 * letter.centre.x()), 0.5F, 0});
        world.addRigidBody(&letter.body);
    }
    constexpr int steps_per_second = 240;
    int steps = 0;
    for (; std::ranges::any_of(letters, [](const Letter& letter) { return letter.body.isActive(); }); ++steps) {
        if (steps == 60 * steps_per_second) return fail("the letters are still moving after a minute");
        world.stepSimulation(1.0F / steps_per_second, 0);
    }

    // Hulls and solids come in the same order. Each solid follows its body.
    gm::Mesh mesh;
    const auto built = mesher.text(layout.placed(), options, mesh, [&](const gm::GlyphInfo& glyph) {
        const Letter& letter = letters[glyph.index];
        const btTransform& pose = letter.body.getWorldTransform();
        const auto axis = [&](int column) { return from_bullet(pose.getBasis().getColumn(column)); };
        const btVector3 centre = to_bullet(glyph.centre);
        return gm::Transform{from_bullet(pose(centre - letter.centre) - centre), axis(0), axis(1), axis(2)};
    });
    if (!built) return fail(built.error().message());
    if (const auto written = gm::write_obj(argv[1], mesh); !written) return fail(written.error().message());
    const float low = built->bounds.low.y - floor_y;
    const float high = built->bounds.high.y - floor_y;
    std::printf("%s: %zu letters at rest after %.1f s, %.3f to %.3f above the floor\n", argv[1], letters.size(),
                static_cast<double>(steps) / steps_per_second, low, high);
    return std::abs(low) < 0.02F && high < 1 ? 0 : fail("the letters do not lie on the floor");
}
