#pragma once

#include "engine/core/progress.hpp"
#include "engine/data/tile_grid.hpp"
#include "engine/data/value.hpp"
#include "engine/tiled/codec/kept_keys.hpp"

#include <bit>
#include <utility>

namespace bramble {

static_assert(std::endian::native == std::endian::little, "gids are stored as they lie in memory");

/// Gathers a list of gids at four bytes each, before the size of their layer is known.
class RawCells {
public:
    void add(Gid gid) { bytes_.append(reinterpret_cast<const char*>(&gid), sizeof gid); }

    /// Takes gids for as long as each has a comma and then another digit after it, and gives where it stopped.
    /// Both syntaxes spend nearly all their time here. The caller deals with the last gid, and with anything odd.
    /// `progress` counts in bytes of the text.
    const char* add_run(const char* text, const char* end, Progress& progress);

    /// What stands for the list until unpack_cells.
    Value finish() {
        Node list;
        list.set(kept::raw_cells, std::exchange(bytes_, {}));
        return list;
    }

private:
    std::string bytes_;
};

bool is_gid(const Value& value);

/// The ordinary list that a finished RawCells stands for.
List listed_cells(const Value& raw);

} // namespace bramble
