// Jolt's narrow-phase queries, on a world that is built and optimized once and never updated.
#include "peers/jolt.hpp"

// Jolt's other headers need this one first.
#include <Jolt/Jolt.h>
// The rest may come in any order.
#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <map>
#include <memory>

namespace hitmask::bench {
namespace {

// Jolt's capsules stand along y, so with y up no body needs a rotation.
JPH::Vec3 y_up(float x, float y, float z) { return {x, z, y}; }

// Each team may have a tree of its own, so that a shot never looks at a friend.
enum class Trees { one, one_a_team };

class JoltWorld {
public:
    JoltWorld(const game::Shooter& bodies, Trees trees) {
        const auto count = static_cast<JPH::uint>(bodies.x.size());
        layers_.MapObjectToBroadPhaseLayer(1, JPH::BroadPhaseLayer(1));
        system_.Init(count, 0, 1, 1, layers_, any_tree_, any_pair_);
        JPH::BodyInterface& interface = system_.GetBodyInterfaceNoLock();
        std::map<std::pair<float, float>, JPH::ShapeRefC> shapes;
        std::vector<JPH::BodyID> ids;
        for (JPH::uint row = 0; row < count; ++row) {
            const float radius = bodies.radius[row];
            const float half = bodies.height[row] / 2;
            JPH::ShapeRefC& shape = shapes[{radius, half}];
            if (shape == nullptr) shape = new JPH::CapsuleShape(half - radius, radius);
            const JPH::BodyCreationSettings settings(
                shape, y_up(bodies.x[row], bodies.y[row], bodies.z[row] + half),
                JPH::Quat::sIdentity(), JPH::EMotionType::Static,
                trees == Trees::one_a_team && bodies.team[row] == 2 ? 1 : 0);
            // A body's index is its row, so that a hit needs no look-up.
            ids.push_back(interface.CreateBodyWithID(JPH::BodyID(row), settings)->GetID());
        }
        const auto size = static_cast<int>(count);
        interface.AddBodiesFinalize(ids.data(), size, interface.AddBodiesPrepare(ids.data(), size),
                                    JPH::EActivation::DontActivate);
        system_.OptimizeBroadPhase();
    }

    [[nodiscard]] const JPH::NarrowPhaseQuery& query() const {
        return system_.GetNarrowPhaseQueryNoLock();
    }

private:
    JPH::BroadPhaseLayerInterfaceTable layers_{2, 2};
    JPH::ObjectVsBroadPhaseLayerFilter any_tree_;
    JPH::ObjectLayerPairFilter any_pair_;
    JPH::PhysicsSystem system_;
};

std::shared_ptr<const JoltWorld> jolt_world(const game::Shooter& bodies, Trees trees) {
    if (JPH::Factory::sInstance == nullptr) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
    return std::make_shared<JoltWorld>(bodies, trees);
}

// Jolt's own collectors would copy each contact.
struct RowCollector final : JPH::CollideShapeCollector {
    void AddHit(const JPH::CollideShapeResult& hit) override {
        rows[count++] = hit.mBodyID2.GetIndex();
    }

    std::span<std::uint32_t> rows;
    std::size_t count = 0;
};

}  // namespace

AttackQuery jolt_spheres(const game::Shooter& bodies) {
    return [world = jolt_world(bodies, Trees::one)](const game::Shooter& tick, std::size_t attack,
                                                    std::span<std::uint32_t> rows) {
        const auto [x, y, z, radius] = tick.explosions[attack];
        const JPH::SphereShape sphere(radius);
        sphere.SetEmbedded();
        // No depth is wanted, so the first estimate of it will do.
        JPH::CollideShapeSettings settings;
        settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
        settings.mPenetrationTolerance = 1;
        RowCollector collector;
        collector.rows = rows;
        const JPH::Vec3 center = y_up(x, y, z);
        world->query().CollideShape(&sphere, JPH::Vec3::sReplicate(1),
                                    JPH::Mat44::sTranslation(center), settings, center, collector);
        return collector.count;
    };
}

AttackQuery jolt_rays(const game::Shooter& bodies) {
    return [world = jolt_world(bodies, Trees::one_a_team)](
               const game::Shooter& tick, std::size_t attack,
               std::span<std::uint32_t> rows) -> std::size_t {
        const game::Shooter::Shot& ray = tick.rays[attack];
        const JPH::SpecifiedBroadPhaseLayerFilter enemies(
            JPH::BroadPhaseLayer(ray.team == 1 ? 1 : 0));
        JPH::RayCastResult hit;
        const bool has_hit = world->query().CastRay(
            {y_up(ray.x, ray.y, ray.z), y_up(ray.travel_x, ray.travel_y, ray.travel_z)}, hit,
            enemies);
        rows[0] = hit.mBodyID.GetIndex();
        return has_hit ? 1 : 0;
    };
}

}  // namespace hitmask::bench
