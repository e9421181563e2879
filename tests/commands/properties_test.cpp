#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/properties.hpp"
#include "tests/commands/workbench.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

class CustomProperties : public Workbench, public testing::WithParamInterface<const char*> {};

TEST_P(CustomProperties, OfEveryKindAreSavedBesideThoseThatWereThere) {
    open_case(GetParam());
    const NodeRef root = map().root_ref();
    Properties expected = editor.compiled_map()->properties;
    const Properties added{{"a", "string", "two\nlines 🌿"},
                           {"b", "int", -3},
                           {"c", "float", 2.0},
                           {"d", "bool", true},
                           {"e", "color", "#ff102030"},
                           {"f", "file", "tiles.png"},
                           {"g", "object", 1},
                           {"h", "class", Node{{"n", 1}}},
                           {"i", "list", List{1, "x"}}};
    for (const Property& property : added) {
        set_property(editor, {&root, 1}, {property.name, property.type, blank_property(property.type)});
        set_property(editor, {&root, 1}, property);
        expected.push_back(property);
    }
    EXPECT_TRUE(std::ranges::is_permutation(saved().properties, expected));

    EXPECT_THROW(rename_property(editor, {&root, 1}, "a", "b"), Error);
    rename_property(editor, {&root, 1}, "b", "z");
    remove_property(editor, {&root, 1}, "a");
    EXPECT_EQ(property(saved().properties, "z").as_int(), -3);
    EXPECT_TRUE(property(saved().properties, "a").is_null());
}

TEST_P(CustomProperties, ThatAreChangedAndChangedBackLeaveTheFileAsItWas) {
    open_case(GetParam());
    const NodeRef root = map().root_ref();
    Transaction transaction(editor.workspace, "modernise");
    modernise(transaction, root);
    const std::string before = text();
    for (const Property& held : properties_of(map().root())) {
        Property changed = held;
        if (Node* const members = changed.value.node())
            members->set("another", 1);
        else
            changed.value = blank_property(held.type);
        put_property(transaction, root, changed);
        put_property(transaction, root, held);
    }
    EXPECT_EQ(text(), before);
}

INSTANTIATE_TEST_SUITE_P(Cases, CustomProperties,
                         testing::Values("good/properties-every-type-tmj", "good/properties-every-type-tmx",
                                         "good/json-before-1-2"),
                         [](const auto& row) { return std::to_string(row.index); });

TEST_F(Workbench, ATypeKeepsTheKeyThatItWasReadWith) {
    open_case("good/class-key-of-1-9");
    const auto layers = all_layers(map().root());
    const Node& object = (**std::ranges::find(layers, LayerType::Objects,
                                              [](const Node* layer) { return type_of_layer(*layer); }))["objects"]
                             .as_list()
                             .at(0)
                             .as_node();
    const NodeRef owner = editor.in_map(object.id);
    set_type(editor, {&owner, 1}, "chest");
    EXPECT_EQ(object["class"].as_string(), "chest");
    EXPECT_FALSE(object.has("type"));
}

} // namespace
} // namespace bramble::editor
