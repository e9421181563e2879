#pragma once

#include "engine/content/font.hpp"
#include "engine/content/images/image.hpp"
#include "engine/draw/commands.hpp"

#include <span>
#include <string_view>

namespace bramble {

/// One frame's drawing, in order, as data: filling it needs no OpenGL. Positions are screen pixels, y down.
/// Keep one and `reset` it, so that a frame allocates nothing.
class DrawList {
public:
    DrawList();

    /// Empties the list for a screen of `size`, which starts as `background`.
    void reset(IVec2 size, Color background);
    IVec2 size() const { return size_; }
    Color background() const { return background_; }

    /// What is added from now on shows only inside `area`. `reset` sets it to the whole screen.
    void set_clip(const IRect& area) { clip_ = area.intersection(IRect::at({}, size_)); }
    const IRect& clip() const { return clip_; }

    void fill(const Rect& area, Color color);
    /// A frame just inside `area`.
    void outline(const Rect& area, float thickness, Color color);
    /// The `source` pixels of `picture`, stretched over `area` without smoothing.
    void image(const ImageRef& picture, const IRect& source, const Rect& area, Color tint = {});
    /// The same, flipped, turned or blended. Without a picture it fills.
    void quad(const ImageRef& picture, const Quad& quad, BlendMode blend = BlendMode::Normal);
    /// One line, from the top-left corner of a line box `em * line_spacing` high, where `em` is in pixels.
    void text(const FontRef& font, float em, Vec2 position, std::u32string_view line, Color color);
    /// Adds a layer to the last command if that is a run like `run`, or else starts one. Its `layers` are ignored.
    void layer(const LayerRun& run, RunLayer layer);
    /// Makes the next layer start a run.
    void end_run() { run_ended_ = true; }

    /// Holds a quad back until `add_sorted`, which adds all such by rising `rank`, then `tie`, then as they came.
    /// `picture` must last until then.
    void hold(float rank, std::int64_t tie, const ImageRef& picture, const Quad& quad, BlendMode blend);
    void add_sorted();

    // What a renderer reads.
    std::span<const DrawCommand> commands() const { return commands_; }
    std::span<const Quad> quads(const QuadBatch& batch) const;
    std::u32string_view characters(const TextRun& run) const;
    std::span<const RunLayer> layers(const LayerRun& run) const;

private:
    struct Held {
        float rank;
        std::int64_t tie;
        std::size_t order;
        const ImageRef* picture;
        Quad quad;
        BlendMode blend;
    };

    /// The last command, if it is a T and has the present clip.
    template <class T>
    T* last();

    IVec2 size_{};
    Color background_;
    IRect clip_;
    bool run_ended_ = false;
    std::vector<DrawCommand> commands_;
    std::vector<Quad> quads_;
    std::u32string characters_;
    std::vector<RunLayer> layers_;
    std::vector<Held> held_;
};

} // namespace bramble
