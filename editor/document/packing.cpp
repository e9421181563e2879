#include "editor/document/packing.hpp"

#include "engine/core/error.hpp"
#include "engine/tiled/limits.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <utility>

// Value::Kind and the order of Edit's alternatives are stored, so both may only grow at the end.
namespace bramble::editor {
namespace {

constexpr int side = TileGrid::block_side;
constexpr std::size_t longest_number = 10;

char* put_number(char* out, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        *out++ = static_cast<char>(number | 0x80);
    *out++ = static_cast<char>(number);
    return out;
}

void require(bool sound) {
    if (!sound)
        throw Error("the journal is damaged");
}

} // namespace

void Packer::number(std::uint64_t number) {
    std::array<char, longest_number> digits{};
    bytes_.append(digits.data(), put_number(digits.data(), number));
}

void Packer::integer(std::int64_t integer) {
    number(static_cast<std::uint64_t>(integer) << 1 ^ static_cast<std::uint64_t>(integer >> 63));
}

void Packer::text(std::string_view text) {
    number(text.size());
    bytes_ += text;
}

void Packer::rect(const IRect& rect) {
    for (const int part : {rect.x, rect.y, rect.width, rect.height})
        integer(part);
}

void Packer::slot(const Slot& slot) {
    number(slot.parent);
    text(slot.key);
    integer(slot.index);
}

void Packer::gids(std::span<const Gid> gids) {
    // Appending one number at a time would take most of the time on a large map.
    std::array<char, 4096> buffer; // NOLINT: filled before it is read
    char* out = buffer.data();
    Progress progress("Noting the change", gids.size());
    for (std::size_t at = 0, end = 0; at < gids.size(); at = end) {
        while (end < gids.size() && gids[end] == gids[at])
            ++end;
        const bool repeats = end - at > 1;
        out = put_number(out, std::uint64_t{gids[at]} << 1 | (repeats ? 1 : 0));
        if (repeats)
            out = put_number(out, end - at);
        if (end == gids.size() || out > buffer.data() + buffer.size() - 2 * longest_number)
            bytes_.append(buffer.data(), std::exchange(out, buffer.data()));
        progress.reach(end);
    }
}

void Packer::grid(const TileGrid& grid) {
    rect(grid.bounds());
    grid.for_each_block([this](IVec2 index, const TileGrid::Block& block) {
        number(1);
        integer(index.x);
        integer(index.y);
        gids(block);
    });
    number(0);
}

void Packer::patch(const Patch& patch) {
    number(patch.region.runs().size());
    for (const Run& run : patch.region.runs())
        for (const int part : {run.y, run.left, run.length()})
            integer(part);
    gids(patch.gids);
}

void Packer::node(const Node& node) {
    number(node.id);
    number(node.members.size());
    for (const Member& member : node.members) {
        text(member.key);
        value(member.value);
    }
}

void Packer::value(const Value& value) {
    number(static_cast<std::uint64_t>(value.kind()));
    switch (value.kind()) {
    case Value::Kind::Null:
        return;
    case Value::Kind::Bool:
        return number(value.as_bool() ? 1 : 0);
    case Value::Kind::Int:
        return integer(value.as_int64());
    case Value::Kind::Float:
        return number(std::bit_cast<std::uint64_t>(value.as_double()));
    case Value::Kind::String:
        return text(value.as_string());
    case Value::Kind::List:
        number(value.as_list().size());
        for (const Value& item : reported("Noting the change", value.as_list()))
            this->value(item);
        return;
    case Value::Kind::Node:
        return node(value.as_node());
    case Value::Kind::Grid:
        return grids_.push_back({size(), value.as_grid()});
    }
}

void Packer::edit(const Edit& edit) {
    number(edit.index());
    std::visit(Overloaded{[this](const SetField& set) {
                              slot({set.node, set.key, set.position});
                              number(set.value ? 1 : 0);
                              if (set.value)
                                  value(*set.value);
                          },
                          [this](const InsertItem& insert) {
                              slot(insert.slot);
                              value(insert.value);
                          },
                          [this](const RemoveItem& remove) { slot(remove.slot); },
                          [this](const MoveItem& move) {
                              slot(move.from);
                              slot(move.to);
                          },
                          [this](const SetCells& set) {
                              number(set.layer);
                              patch(set.patch);
                              rect(set.bounds);
                          },
                          [this](const SetRoot& set) { node(set.root); },
                          [this](const SetPath& set) {
                              text(set.path);
                              number(set.rebase ? 1 : 0);
                          },
                          [this](const SetPresent& set) { number(set.present ? 1 : 0); },
                          [this](const ReorderItems& reorder) {
                              slot({reorder.parent, reorder.key, static_cast<int>(reorder.moves.size())});
                              for (const auto& [from, to] : reorder.moves) {
                                  number(from);
                                  number(to);
                              }
                          }},
               edit);
}

void Packer::cut_to(std::size_t size) {
    bytes_.resize(size);
    std::erase_if(grids_, [&](const Waiting& waiting) { return waiting.place > size; });
}

std::size_t Packer::weight() const {
    std::size_t weight = size();
    for (const Waiting& waiting : grids_)
        waiting.grid.for_each_block([&](IVec2, const TileGrid::Block& block) { weight += block.size(); });
    return weight;
}

std::string Packer::finished() const {
    Packer whole;
    std::size_t done = 0;
    for (const Waiting& waiting : grids_) {
        whole.bytes_.append(bytes_, done, waiting.place - done);
        whole.grid(waiting.grid);
        done = waiting.place;
    }
    return std::move(whole.bytes_.append(bytes_, done));
}

std::uint64_t Unpacker::number(std::uint64_t most) {
    std::uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        require(!rest_.empty() && shift < 64);
        const auto byte = static_cast<std::uint8_t>(rest_.front());
        rest_.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80)
            break;
    }
    require(number <= most);
    return number;
}

std::int64_t Unpacker::integer() {
    const std::uint64_t folded = number();
    return static_cast<std::int64_t>(folded >> 1 ^ (0 - (folded & 1)));
}

std::string_view Unpacker::text() {
    const std::size_t size = number();
    require(size <= rest_.size());
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
}

NodeId Unpacker::id() {
    constexpr NodeId most_nodes = 1 << 28;
    return number(most_nodes);
}

int Unpacker::coordinate() {
    const std::int64_t read = integer();
    require(read >= -4 * max_cell_distance && read <= 4 * max_cell_distance);
    return static_cast<int>(read);
}

IRect Unpacker::rect() {
    return {coordinate(), coordinate(), coordinate(), coordinate()};
}

Slot Unpacker::slot() {
    return {id(), std::string(text()), static_cast<int>(integer())};
}

void Unpacker::gids(std::span<Gid> gids) {
    while (!gids.empty()) {
        const std::uint64_t head = number();
        const std::size_t count = head & 1 ? number(gids.size()) : 1;
        std::fill_n(gids.begin(), count, static_cast<Gid>(head >> 1));
        gids = gids.subspan(count);
    }
}

TileGrid Unpacker::grid() {
    TileGrid grid;
    grid.set_bounds(rect());
    TileGrid::Block block{};
    while (number(1) == 1) {
        report_progress();
        const IVec2 index{coordinate(), coordinate()};
        gids(block);
        for (int y = 0; y < side; ++y)
            grid.write_row(index * side + IVec2{0, y}, std::span(block).subspan(y * side, side));
    }
    return grid;
}

Patch Unpacker::patch() {
    std::vector<Run> runs(number(rest_.size()));
    for (Run& run : runs) {
        run = {coordinate(), coordinate(), coordinate()};
        run.right += run.left;
    }
    Patch patch{Region(std::move(runs)), {}};
    require(patch.region.count() <= max_map_cells);
    patch.gids.resize(patch.region.count());
    gids(patch.gids);
    return patch;
}

Node Unpacker::node(int depth) {
    Node node;
    node.id = id();
    node.members.resize(number(rest_.size()));
    for (Member& member : node.members)
        member = {std::string(text()), value(depth + 1)};
    return node;
}

Value Unpacker::value(int depth) {
    // An XML element becomes a node in a list, which is two levels.
    require(depth <= 4 * max_nesting);
    switch (static_cast<Value::Kind>(number(static_cast<int>(Value::Kind::Grid)))) {
    case Value::Kind::Null:
        break;
    case Value::Kind::Bool:
        return number(1) == 1;
    case Value::Kind::Int:
        return integer();
    case Value::Kind::Float:
        return std::bit_cast<double>(number());
    case Value::Kind::String:
        return text();
    case Value::Kind::List: {
        List items(number(rest_.size()));
        for (Value& item : items)
            item = value(depth + 1);
        return items;
    }
    case Value::Kind::Node:
        return node(depth);
    case Value::Kind::Grid:
        return grid();
    }
    return {};
}

Edit Unpacker::edit() {
    switch (number(std::variant_size_v<Edit> - 1)) {
    case 0: {
        Slot place = slot();
        return SetField{place.parent, std::move(place.key), number(1) == 1 ? std::optional(value(0)) : std::nullopt,
                        place.index};
    }
    case 1:
        return InsertItem{slot(), value(0)};
    case 2:
        return RemoveItem{slot()};
    case 3:
        return MoveItem{slot(), slot()};
    case 4:
        return SetCells{id(), patch(), rect()};
    case 5:
        return SetRoot{node()};
    case 6:
        return SetPath{Path(text()), number(1) == 1};
    case 7:
        return SetPresent{number(1) == 1};
    default: {
        Slot list = slot();
        require(list.index >= 0 && std::cmp_less(list.index, rest_.size()));
        ReorderItems reorder{list.parent, std::move(list.key), std::vector<ReorderItems::Move>(list.index)};
        for (ReorderItems::Move& move : reorder.moves)
            move = {static_cast<int>(number(INT_MAX)), static_cast<int>(number(INT_MAX))};
        return reorder;
    }
    }
}

} // namespace bramble::editor
