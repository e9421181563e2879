#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace bramble {

class Node;
class TileGrid;
class Value;
using List = std::vector<Value>;

/// One value of a parsed file: anything JSON has, or a layer's cells. Copies are deep; a Node keeps its address
/// when the Value that holds it moves. Reading it as another kind than it is gives the fallback, never an error.
class Value {
public:
    enum class Kind : std::uint8_t { Null, Bool, Int, Float, String, List, Node, Grid };

    Value();
    Value(bool value);
    template <std::integral Integer>
    Value(Integer value) : kind_(Kind::Int), held_{.integer = static_cast<std::int64_t>(value)} {}
    Value(double value);
    Value(std::string value);
    Value(std::string_view value);
    Value(const char* value);
    Value(List value);
    Value(Node value);
    Value(TileGrid value);

    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(Value other) noexcept;
    ~Value();

    Kind kind() const { return kind_; }
    bool is(Kind kind) const { return kind_ == kind; }
    bool is_null() const { return is(Kind::Null); }
    bool is_number() const { return is(Kind::Int) || is(Kind::Float); }

    bool as_bool(bool fallback = false) const;
    /// A Float is cut to its whole part. Numbers out of range are clamped.
    std::int64_t as_int64(std::int64_t fallback = 0) const;
    int as_int(int fallback = 0) const;
    double as_double(double fallback = 0) const;
    // These four are empty if the value is of another kind.
    const std::string& as_string() const;
    const List& as_list() const;
    const Node& as_node() const;
    const TileGrid& as_grid() const;

    // For changes in place; null if the value is of another kind.
    List* list() { return is(Kind::List) ? held_.list : nullptr; }
    Node* node() { return is(Kind::Node) ? held_.node : nullptr; }
    TileGrid* grid() { return is(Kind::Grid) ? held_.grid : nullptr; }

    /// A member of a Node; Null if there is none.
    const Value& operator[](std::string_view key) const;

    /// Equal as JSON: 2 equals 2.0, and neither the order of members nor a NodeId counts.
    bool operator==(const Value& other) const;

private:
    union Held {
        std::int64_t integer;
        double real;
        std::string* string;
        List* list;
        Node* node;
        TileGrid* grid;
    };

    Kind kind_;
    Held held_;
};

struct Member {
    std::string key;
    Value value;
};

/// Names a node for as long as its document is open in the editor. It is never saved; 0 is none.
using NodeId = std::uint32_t;

/// Members in the order they were read: a JSON object, or an XML element in the shape Tiled's JSON gives it.
class Node {
public:
    NodeId id = 0;
    std::vector<Member> members;

    Node();
    Node(std::initializer_list<Member> initial);
    Node(const Node& other);
    Node(Node&& other) noexcept;
    Node& operator=(const Node& other);
    Node& operator=(Node&& other) noexcept;
    ~Node();

    const Value* find(std::string_view key) const;
    Value* find(std::string_view key);
    bool has(std::string_view key) const { return find(key) != nullptr; }
    /// Null if there is no such member.
    const Value& operator[](std::string_view key) const;

    /// Replaces the member where it stands, or adds it last.
    Value& set(std::string_view key, Value value);
    void erase(std::string_view key);

    bool operator==(const Node& other) const;
};

} // namespace bramble
