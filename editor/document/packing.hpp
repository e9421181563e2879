#pragma once

#include "editor/document/edit.hpp"

#include <string>
#include <string_view>

namespace bramble::editor {

/// Writes values and edits as the journal stores them: exactly, with the ids of nodes, and small. docs/recovery.md
/// has the layout.
class Packer {
public:
    void number(std::uint64_t number);
    void integer(std::int64_t integer);
    void text(std::string_view text);
    void node(const Node& node);
    void edit(const Edit& edit);

    /// Without the grids.
    std::size_t size() const { return bytes_.size(); }
    /// Takes back what came after `size` was this.
    void cut_to(std::size_t size);
    /// About how long `finished` will be.
    std::size_t weight() const;
    /// Grids are only shared until now, so this is the slow part, for another thread.
    std::string finished() const;

private:
    /// A grid, and where in the bytes it belongs.
    struct Waiting {
        std::size_t place = 0;
        TileGrid grid;
    };

    void value(const Value& value);
    void rect(const IRect& rect);
    void slot(const Slot& slot);
    void gids(std::span<const Gid> gids);
    void grid(const TileGrid& grid);
    void patch(const Patch& patch);

    std::string bytes_;
    std::vector<Waiting> grids_;
};

/// Reads what a Packer wrote. Throws Error at anything else.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

    bool done() const { return rest_.empty(); }
    std::uint64_t number(std::uint64_t most = UINT64_MAX);
    std::int64_t integer();
    std::string_view text();
    Node node(int depth = 0);
    Edit edit();

private:
    Value value(int depth);
    NodeId id();
    int coordinate();
    IRect rect();
    Slot slot();
    void gids(std::span<Gid> gids);
    TileGrid grid();
    Patch patch();

    std::string_view rest_;
};

} // namespace bramble::editor
