#include "engine/core/error.hpp"
#include "engine/tiled/codec/json.hpp"
#include "engine/tiled/codec/raw_cells.hpp"
#include "engine/tiled/codec/text_faults.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <unordered_set>

namespace bramble {
namespace {

/// An iterator whose place the builder shares, so that it can take a run of cells from under the parser.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** place;

    reference operator*() const { return **place; }
    SharedCursor& operator++() {
        ++*place;
        return *this;
    }
    bool operator==(const SharedCursor& other) const { return *place == *other.place; }
};

/// What an open list or node is to a map. Only the way down to the cells matters.
enum class Role { Plain, Map, Layers, Layer, Chunks, Chunk, Cells };

Role role_inside(Role outer, std::string_view key, bool is_list) {
    if (!is_list) {
        if (outer == Role::Layers)
            return Role::Layer;
        return outer == Role::Chunks ? Role::Chunk : Role::Plain;
    }
    if ((outer == Role::Map || outer == Role::Layer) && key == "layers")
        return Role::Layers;
    if (outer == Role::Layer && key == "chunks")
        return Role::Chunks;
    return (outer == Role::Layer || outer == Role::Chunk) && key == "data" ? Role::Cells : Role::Plain;
}

Value long_whole(std::string_view digits) {
    Node number;
    number.set(kept::digits, digits);
    return number;
}

/// Takes nlohmann's SAX events, and builds the tree.
class Builder {
public:
    Builder(std::string_view text, bool is_map)
        : text_(text), next_(std::to_address(text.begin())), is_map_(is_map), progress_({}, text.size()) {}

    Value build() {
        const char* end = std::to_address(text_.end());
        nlohmann::json::sax_parse(SharedCursor{&next_}, SharedCursor{&end}, this);
        // The parser takes a zero byte for the end.
        if (next_ != end)
            throw Error({}, place_in_text(text_, offset() - 1), "more follows the } that closes the file");
        return std::move(root_);
    }

    bool null() { return add({}); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) {
        return add(value >> 63 ? long_whole(std::to_string(value)) : Value(value));
    }
    bool number_float(double value, const std::string& written) {
        const bool is_long_whole = written.find_first_not_of("-0123456789") == std::string::npos;
        return add(is_long_whole ? long_whole(written) : Value(value));
    }
    bool string(const std::string& value) { return add(value); }
    static bool binary(const nlohmann::json::binary_t&) { return false; }

    bool start_object(std::size_t) { return open(false); }
    bool start_array(std::size_t) { return open(true); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& name) {
        if (is_repeated(name))
            throw Error({}, place_in_text(text_, offset() - 1),
                        fmt::format("the duplicate key {} would hide the one before it", format_json(name)));
        open_.back().value.node()->members.push_back({name, {}});
        return true;
    }

    [[noreturn]] bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception& fault) {
        refuse_json(text_, position + skipped_ - 1, fault.what());
    }

private:
    struct Open {
        Value value;
        Role role = Role::Plain;
        /// Filled only once a node has too many members to search.
        std::unique_ptr<std::unordered_set<std::string>> keys;
    };

    std::size_t offset() const { return next_ - text_.data(); }

    bool is_repeated(const std::string& name) {
        Open& top = open_.back();
        const Node& node = top.value.as_node();
        if (node.members.size() < 32)
            return node.has(name);
        if (!top.keys) {
            top.keys = std::make_unique<std::unordered_set<std::string>>();
            for (const Member& member : node.members)
                top.keys->insert(member.key);
        }
        return !top.keys->insert(name).second;
    }

    Role next_role(bool is_list) const {
        if (open_.empty())
            return is_map_ && !is_list ? Role::Map : Role::Plain;
        const std::vector<Member>& members = open_.back().value.as_node().members;
        return role_inside(open_.back().role, members.empty() ? std::string_view{} : members.back().key, is_list);
    }

    bool open(bool is_list) {
        give_up_cells();
        const Role role = next_role(is_list);
        // Each group takes two levels, as does the map.
        if (role == Role::Layers && open_.size() / 2 > max_group_depth)
            throw Error({}, place_in_text(text_, offset() - 1),
                        fmt::format("groups are nested deeper than the {} allowed", max_group_depth));
        if (open_.size() == max_nesting)
            throw Error({}, place_in_text(text_, offset() - 1),
                        fmt::format("brackets are nested deeper than the {} allowed", max_nesting));
        open_.push_back({is_list ? Value(List{}) : Value(Node{}), role});
        // Enough for a property, so that the smallest nodes are not grown member by member.
        if (Node* const node = open_.back().value.node())
            node->members.reserve(3);
        if (role == Role::Cells) {
            const char* const start = next_;
            next_ = cells_.add_run(start, std::to_address(text_.end()), progress_);
            skipped_ += next_ - start;
        }
        return true;
    }

    bool close() {
        progress_.reach(offset());
        Value finished = open_.back().role == Role::Cells ? cells_.finish() : std::move(open_.back().value);
        open_.pop_back();
        return add(std::move(finished));
    }

    /// A `data` that holds anything but gids becomes an ordinary list. Whether that is a fault depends on its layer.
    void give_up_cells() {
        if (!open_.empty() && open_.back().role == Role::Cells)
            open_.back() = {listed_cells(cells_.finish())};
    }

    bool add(Value value) {
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (Node* const node = open_.back().value.node()) {
            node->members.back().value = std::move(value);
        } else if (open_.back().role == Role::Cells && is_gid(value)) {
            cells_.add(static_cast<Gid>(value.as_int64()));
        } else {
            give_up_cells();
            open_.back().value.list()->push_back(std::move(value));
        }
        return true;
    }

    std::string_view text_;
    const char* next_;
    /// Bytes that the parser never saw.
    std::size_t skipped_ = 0;
    bool is_map_;
    std::vector<Open> open_;
    RawCells cells_;
    Value root_;
    Progress progress_;
};

} // namespace

Node read_json(std::string_view text, bool is_map) {
    Value root = Builder(text, is_map).build();
    if (!root.node() || root.node()->has(kept::digits))
        throw Error("must start with {, but holds a list or a single value");
    return std::move(*root.node());
}

} // namespace bramble
