#include "engine/data/value.hpp"

#include "engine/data/tile_grid.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace bramble {
namespace {

template <class T>
const T& empty() {
    static const T nothing;
    return nothing;
}

} // namespace

Value::Value() : kind_(Kind::Null), held_{} {}
Value::Value(bool value) : kind_(Kind::Bool), held_{.integer = value ? 1 : 0} {}
Value::Value(double value) : kind_(Kind::Float), held_{.real = value} {}
Value::Value(std::string value) : kind_(Kind::String), held_{.string = new std::string(std::move(value))} {}
Value::Value(std::string_view value) : Value(std::string(value)) {}
Value::Value(const char* value) : Value(std::string(value)) {}
Value::Value(List value) : kind_(Kind::List), held_{.list = new List(std::move(value))} {}
Value::Value(Node value) : kind_(Kind::Node), held_{.node = new Node(std::move(value))} {}
Value::Value(TileGrid value) : kind_(Kind::Grid), held_{.grid = new TileGrid(std::move(value))} {}

Value::Value(const Value& other) : kind_(other.kind_), held_(other.held_) {
    if (is(Kind::String))
        held_.string = new std::string(*other.held_.string);
    else if (is(Kind::List))
        held_.list = new List(*other.held_.list);
    else if (is(Kind::Node))
        held_.node = new Node(*other.held_.node);
    else if (is(Kind::Grid))
        held_.grid = new TileGrid(*other.held_.grid);
}

Value::Value(Value&& other) noexcept : kind_(std::exchange(other.kind_, Kind::Null)), held_(other.held_) {}

Value& Value::operator=(Value other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(held_, other.held_);
    return *this;
}

Value::~Value() {
    if (is(Kind::String))
        delete held_.string;
    else if (is(Kind::List))
        delete held_.list;
    else if (is(Kind::Node))
        delete held_.node;
    else if (is(Kind::Grid))
        delete held_.grid;
}

bool Value::as_bool(bool fallback) const {
    return is(Kind::Bool) || is(Kind::Int) ? held_.integer != 0 : fallback;
}

std::int64_t Value::as_int64(std::int64_t fallback) const {
    if (is(Kind::Float))
        return static_cast<std::int64_t>(std::clamp(held_.real, -0x1p62, 0x1p62));
    return is(Kind::Int) ? held_.integer : fallback;
}

int Value::as_int(int fallback) const {
    using Limits = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<std::int64_t>(as_int64(fallback), Limits::min(), Limits::max()));
}

double Value::as_double(double fallback) const {
    if (is(Kind::Int))
        return static_cast<double>(held_.integer);
    return is(Kind::Float) ? held_.real : fallback;
}

const std::string& Value::as_string() const {
    return is(Kind::String) ? *held_.string : empty<std::string>();
}

const List& Value::as_list() const {
    return is(Kind::List) ? *held_.list : empty<List>();
}

const Node& Value::as_node() const {
    return is(Kind::Node) ? *held_.node : empty<Node>();
}

const TileGrid& Value::as_grid() const {
    return is(Kind::Grid) ? *held_.grid : empty<TileGrid>();
}

const Value& Value::operator[](std::string_view key) const {
    return as_node()[key];
}

bool Value::operator==(const Value& other) const {
    if (kind_ != other.kind_)
        return is_number() && other.is_number() && as_double() == other.as_double();
    switch (kind_) {
    case Kind::Null:
        return true;
    case Kind::Bool:
    case Kind::Int:
        return held_.integer == other.held_.integer;
    case Kind::Float:
        return held_.real == other.held_.real;
    case Kind::String:
        return as_string() == other.as_string();
    case Kind::List:
        return as_list() == other.as_list();
    case Kind::Node:
        return as_node() == other.as_node();
    case Kind::Grid:
        return as_grid() == other.as_grid();
    }
    return false;
}

// Defined here so that the many files that hold nodes need not each compile them.
Node::Node() = default;
Node::Node(std::initializer_list<Member> initial) : members(initial) {}
Node::Node(const Node&) = default;
Node::Node(Node&&) noexcept = default;
Node& Node::operator=(const Node&) = default;
Node& Node::operator=(Node&&) noexcept = default;
Node::~Node() = default;

const Value* Node::find(std::string_view key) const {
    // Keys are short, so a look at the first letter saves a call for nearly all that are of the right length.
    const char first = key.empty() ? '\0' : key.front();
    for (const Member& member : members)
        if (member.key.size() == key.size() && member.key[0] == first && member.key == key)
            return &member.value;
    return nullptr;
}

Value* Node::find(std::string_view key) {
    return const_cast<Value*>(std::as_const(*this).find(key));
}

const Value& Node::operator[](std::string_view key) const {
    const Value* const found = find(key);
    return found ? *found : empty<Value>();
}

Value& Node::set(std::string_view key, Value value) {
    if (Value* const found = find(key))
        return *found = std::move(value);
    members.push_back({std::string(key), std::move(value)});
    return members.back().value;
}

void Node::erase(std::string_view key) {
    std::erase_if(members, [key](const Member& member) { return member.key == key; });
}

bool Node::operator==(const Node& other) const {
    if (members.size() != other.members.size())
        return false;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const bool in_step = members[i].key == other.members[i].key;
        const Value* const twin = in_step ? &other.members[i].value : other.find(members[i].key);
        if (!twin || members[i].value != *twin)
            return false;
    }
    return true;
}

} // namespace bramble
