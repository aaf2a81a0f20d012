#include "core/forces/motion.h"

#include <cmath>

#include "core/support/simd_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/forces/motion.cpp"
#include <hwy/foreach_target.h>
// The per-target headers must follow.
#include "core/forces/block-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace lifebench::forces::HWY_NAMESPACE {
namespace {

/// A block of particles along one axis.
struct AxisMotion {
    [[nodiscard]] HWY_INLINE Vector accelerated(const Settings& s, const BlockValues& force, std::size_t lane) const {
        const Floats d;
        const Vector push = hn::Mul(hn::Mul(hn::LoadU(d, &force[lane]), all(s.forceScale)), all(s.dt));
        const Vector place = hn::Load(d, &start[lane]);
        Vector pull = hn::Mul(hn::Sub(all(size / 2), place), all(s.centerPull));
        if (s.wallMargin > 0) {
            const Vector nearLow = hn::Max(hn::Sub(all(s.wallMargin), place), hn::Zero(d));
            const Vector nearHigh = hn::Max(hn::Sub(place, all(size - s.wallMargin)), hn::Zero(d));
            pull = hn::Add(pull, hn::Mul(hn::Sub(nearLow, nearHigh), all(s.wallPush)));
        }
        const Vector sum =
            hn::Add(hn::Add(hn::Add(hn::Load(d, &velocity[lane]), push), pull), hn::Load(d, &noise[lane]));
        const Vector kept = hn::Mul(sum, all(s.friction));
        // Friction alone would leave a resting particle a subnormal speed, which processors are slow with.
        return hn::IfThenZeroElse(hn::Lt(hn::Abs(kept), all(1e-15F)), kept);
    }

    HWY_INLINE void move(const Settings& s, Vector newVelocity, std::size_t lane) {
        const Floats d;
        const Vector step = hn::Mul(newVelocity, all(s.dt));
        const Vector reached = hn::Add(hn::Load(d, &start[lane]), step);
        hn::Store(newVelocity, d, &velocity[lane]);
        hn::Store(step, d, &stride[lane]);
        hn::Store(reached, d, &position[lane]);
        if (hn::AllTrue(d, hn::And(hn::Ge(reached, hn::Zero(d)), hn::Lt(reached, all(size))))) {
            return;
        }
        for (std::size_t each = lane; each < lane + hn::Lanes(d); ++each) {
            if (position[each] < 0 || position[each] >= size) {
                meetEdge(s.boundary, each);
            }
        }
    }

    void meetEdge(Boundary boundary, std::size_t lane) {
        float& place = position[lane];
        if (boundary == Boundary::Wrap) {
            place = std::fmod(place, size); // Exact, so the same in every maths library.
            place += place < 0 ? size : 0;
            place = place < size ? place : 0;
            return;
        }
        if (boundary == Boundary::Bounce && place != size) {
            velocity[lane] = -velocity[lane];
        }
        place = std::clamp(place, 0.0F, size);
        stride[lane] = place - start[lane];
    }

    alignas(64) BlockValues start{};
    BlockValues velocity{};
    BlockValues noise{};
    BlockValues position;
    BlockValues stride; ///< How far each really went, also across a wrapping edge.
    float size;
};

template <std::size_t Axes>
HWY_INLINE void moveBlock(const ForcePass& pass, const Motion& motion, Block block, const Particle<Axes>* particles,
                          Particle<Axes>* next) {
    const Settings& settings = pass.settings;
    std::array<AxisMotion, Axes> along;
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        along[axis].size = settings.size(axis);
    }
    // What the next block will read and write comes from memory while this one's forces are summed.
    const std::size_t following = block.begin + block.count;
    for (std::size_t slot = following; slot < std::min(following + blockSize, pass.moved.size()); ++slot) {
        hwy::Prefetch(&particles[pass.moved.origin(slot)]);
        hwy::Prefetch(&next[slot - block.begin]);
    }
    for (std::size_t lane = 0; lane < block.count; ++lane) {
        const Particle<Axes> particle = particles[pass.moved.origin(block.begin + lane)];
        next[lane] = particle;
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            along[axis].start[lane] = particle.position[axis];
            along[axis].velocity[lane] = particle.velocity[axis];
        }
    }
    for (std::size_t lane = 0; settings.noise > 0 && lane < block.count; ++lane) {
        Random random(motion.noiseSeed, {next[lane].id});
        for (AxisMotion& axis : along) {
            axis.noise[lane] = static_cast<float>(random.uniform() - 0.5) * settings.noise;
        }
    }
    BlockForces<Axes> forces = sumForces<Axes>(pass, block);
    for (std::size_t lane = 0; !settings.masses.empty() && lane < block.count; ++lane) {
        for (BlockValues& force : forces) {
            force[lane] /= settings.masses[next[lane].species];
        }
    }
    const Vector limit = all(motion.speedLimit);
    for (std::size_t lane = 0; lane < block.count; lane += hn::Lanes(Floats())) {
        Vectors<Axes> velocity;
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            velocity[axis] = along[axis].accelerated(settings, forces[axis], lane);
        }
        const Vector speedSquared = lengthSquared(velocity);
        const auto tooFast = hn::Gt(speedSquared, hn::Mul(limit, limit));
        const Vector share = hn::AllFalse(Floats(), tooFast)
                                 ? all(1)
                                 : hn::IfThenElse(tooFast, hn::Div(limit, hn::Sqrt(speedSquared)), all(1));
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            along[axis].move(settings, hn::Mul(velocity[axis], share), lane);
        }
    }
    for (std::size_t lane = 0; lane < block.count; ++lane) {
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            next[lane].position[axis] = along[axis].position[lane];
            next[lane].velocity[axis] = along[axis].velocity[lane];
            next[lane].travel[axis] += along[axis].stride[lane];
        }
    }
}

void moveBlock2(const ForcePass& pass, const Motion& motion, Block block, const Particle<2>* particles,
                Particle<2>* next) {
    moveBlock(pass, motion, block, particles, next);
}

void moveBlock3(const ForcePass& pass, const Motion& motion, Block block, const Particle<3>* particles,
                Particle<3>* next) {
    moveBlock(pass, motion, block, particles, next);
}

} // namespace
} // namespace lifebench::forces::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifebench::forces {

HWY_EXPORT(moveBlock2);
HWY_EXPORT(moveBlock3);

Motion::Motion(const Settings& settings, Seed seed, std::int64_t step, std::uint64_t pass)
    : speedLimit(settings.maxSpeed > 0 ? settings.maxSpeed : speedCeiling),
      noiseSeed(Random(seed, {noiseStream, static_cast<std::uint64_t>(step), pass}).next()) {}

void advanceBlock(const ForcePass& pass, const Motion& motion, Block block, const Particles<2>& particles,
                  Particles<2>& next) {
    HWY_DYNAMIC_DISPATCH(moveBlock2)(pass, motion, block, particles.data(), &next[block.begin]);
}

void advanceBlock(const ForcePass& pass, const Motion& motion, Block block, const Particles<3>& particles,
                  Particles<3>& next) {
    HWY_DYNAMIC_DISPATCH(moveBlock3)(pass, motion, block, particles.data(), &next[block.begin]);
}

} // namespace lifebench::forces
#endif
