#include "engine/core/error.hpp"
#include "engine/tiled/codec/json/json.hpp"
#include "engine/tiled/codec/json/json_tokens.hpp"
#include "engine/tiled/codec/raw_cells.hpp"
#include "engine/tiled/codec/text_faults.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

#include <unordered_set>

namespace bramble {
namespace {

/// What an open list or node is to a map. Only the way down to the cells matters.
enum class JsonRole { Plain, Map, Layers, Layer, Chunks, Chunk, Cells };

JsonRole role_inside(JsonRole outer, std::string_view key, bool is_list) {
    if (!is_list) {
        if (outer == JsonRole::Layers)
            return JsonRole::Layer;
        return outer == JsonRole::Chunks ? JsonRole::Chunk : JsonRole::Plain;
    }
    if ((outer == JsonRole::Map || outer == JsonRole::Layer) && key == "layers")
        return JsonRole::Layers;
    if (outer == JsonRole::Layer && key == "chunks")
        return JsonRole::Chunks;
    return (outer == JsonRole::Layer || outer == JsonRole::Chunk) && key == "data" ? JsonRole::Cells : JsonRole::Plain;
}

/// `keys` is filled only once the node has too many members to search.
bool is_repeated(const std::string& key, const Node& node, std::unordered_set<std::string>& keys) {
    if (node.members.size() < 32)
        return node.has(key);
    if (keys.empty())
        for (const Member& member : node.members)
            keys.insert(member.key);
    return !keys.insert(key).second;
}

/// Builds the tree. Each `read` starts on the first token of its value, and stops on the last.
class JsonReader {
public:
    explicit JsonReader(std::string_view text) : text_(text), tokens_(text), progress_({}, text.size()) {}

    Value read_all(bool is_map) {
        advance();
        Value root =
            is_map && token_ == JsonToken::OpenNode ? read_node(JsonRole::Map, 0) : read_value(JsonRole::Plain, {}, 0);
        // Some programs end what they write with a zero byte.
        if (advance() != JsonToken::End || tokens_.end() + 1 < text_.size())
            refuse_more();
        return root;
    }

private:
    JsonToken advance() { return token_ = tokens_.next(); }

    /// `depth` counts the lists and nodes round it.
    Value read_value(JsonRole outer, std::string_view key, int depth) {
        switch (token_) {
        case JsonToken::OpenNode:
            return read_node(role_inside(outer, key, false), depth);
        case JsonToken::OpenList:
            return read_list(role_inside(outer, key, true), depth);
        case JsonToken::Text:
            return tokens_.text();
        case JsonToken::Number:
            return tokens_.number();
        case JsonToken::True:
        case JsonToken::False:
            return token_ == JsonToken::True;
        case JsonToken::Null:
            return {};
        default:
            refuse_token("a value is missing here");
        }
    }

    Value read_node(JsonRole role, int depth) {
        check_depth(role, depth);
        Node node;
        // Enough for a property, so that the smallest nodes are not grown member by member.
        node.members.reserve(3);
        std::unordered_set<std::string> keys;
        for (bool more = advance() != JsonToken::CloseNode; more; more = has_more(JsonToken::CloseNode)) {
            if (token_ != JsonToken::Text)
                refuse_token("a name in double quotes must come here");
            std::string key(tokens_.text());
            if (is_repeated(key, node, keys))
                refuse_here(fmt::format("the duplicate key {} would hide the one before it", format_json(key)));
            if (advance() != JsonToken::Colon)
                refuse_token("a colon is missing after the name");
            advance();
            Value value = read_value(role, key, depth + 1);
            node.members.push_back({std::move(key), std::move(value)});
        }
        progress_.reach(tokens_.end());
        return node;
    }

    Value read_list(JsonRole role, int depth) {
        check_depth(role, depth);
        List items;
        RawCells cells;
        if (role == JsonRole::Cells) {
            const char* const first = std::to_address(text_.begin());
            tokens_.skip_to(cells.add_run(first + tokens_.end(), first + text_.size(), progress_) - first);
        }
        for (bool more = advance() != JsonToken::CloseList; more; more = has_more(JsonToken::CloseList)) {
            Value item = read_value(role, {}, depth + 1);
            if (role == JsonRole::Cells && is_gid(item)) {
                cells.add(static_cast<Gid>(item.as_int64()));
                continue;
            }
            // A `data` that holds anything but gids is an ordinary list. Whether that is a fault depends on its layer.
            if (role == JsonRole::Cells) {
                items = listed_cells(cells.finish());
                role = JsonRole::Plain;
            }
            items.push_back(std::move(item));
        }
        progress_.reach(tokens_.end());
        return role == JsonRole::Cells ? cells.finish() : Value(std::move(items));
    }

    /// Goes from the end of an item to the start of the next, or else to `closer`.
    bool has_more(JsonToken closer) {
        if (advance() == closer)
            return false;
        if (token_ != JsonToken::Comma)
            refuse_unclosed(closer == JsonToken::CloseList ? ']' : '}');
        const std::size_t comma = tokens_.start();
        advance();
        if (is_at_closer())
            refuse_json(text_, comma, fmt::format("JSON allows no trailing comma before {}", text_[tokens_.start()]));
        return true;
    }

    bool is_at_closer() const { return token_ == JsonToken::CloseList || token_ == JsonToken::CloseNode; }

    void check_depth(JsonRole role, int depth) const {
        // Each group takes two levels, as does the map.
        if (role == JsonRole::Layers && depth / 2 > max_group_depth)
            refuse_here(fmt::format("groups are nested deeper than the {} allowed", max_group_depth));
        if (depth == max_nesting)
            refuse_here(fmt::format("brackets are nested deeper than the {} allowed", max_nesting));
    }

    [[noreturn]] void refuse_unclosed(char closer) const {
        refuse_token(is_at_closer() ? fmt::format("{} stands where {} must come first", text_[tokens_.start()], closer)
                                    : fmt::format("a comma or {} is missing before this", closer));
    }

    [[noreturn]] void refuse_more() const {
        constexpr const char* cause = "more follows the } that closes the file";
        if (token_ == JsonToken::End)
            throw Error({}, place_in_text(text_, tokens_.start()), cause);
        refuse_token(cause);
    }

    /// For a token that the grammar has no place for.
    [[noreturn]] void refuse_token(std::string_view cause) const {
        if (token_ == JsonToken::End)
            refuse_json_token(text_, tokens_.start());
        refuse_json(text_, token_ == JsonToken::Text ? tokens_.start() : tokens_.end() - 1, cause);
    }

    /// For good JSON that is not allowed.
    [[noreturn]] void refuse_here(const std::string& cause) const {
        throw Error({}, place_in_text(text_, tokens_.end() - 1), cause);
    }

    std::string_view text_;
    JsonTokens tokens_;
    JsonToken token_ = JsonToken::End;
    Progress progress_;
};

} // namespace

Node read_json(std::string_view text, bool is_map) {
    Value root = JsonReader(text).read_all(is_map);
    if (!root.node() || root.node()->has(kept::digits))
        throw Error("must start with {, but holds a list or a single value");
    return std::move(*root.node());
}

} // namespace bramble
