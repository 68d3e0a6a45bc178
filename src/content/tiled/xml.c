#include "content/tiled/tiled.h"

#include "base/memory.h"
#include "content/json_syntax.h"
#include "content/tiled/xml_tree.h"

#include <ctype.h>
#include <expat.h>
#include <string.h>

enum {
    DEEPEST_ELEMENT = 256,
    /* What each may become in the tree, as json_parse counts. */
    VALUES_A_TAG = 3,
    VALUES_AN_ATTRIBUTE = 2,
    VALUES_A_POINT = 5
};

typedef struct {
    XML_Parser parser;
    cJSON *root;
    XmlElement open[DEEPEST_ELEMENT];
    int depth;
    Text text;
    size_t values;
    const char *refusal;
} XmlParse;

static void refuse(XmlParse *parse, const char *why) {
    parse->refusal = why;
    XML_StopParser(parse->parser, XML_FALSE);
}

static size_t count_words(const char *text) {
    size_t words = 0;
    for (bool in_word = false; *text; text++) {
        words += *text == ',' ? !in_word : !in_word && !isspace((unsigned char)*text);
        in_word = *text != ',' && !isspace((unsigned char)*text);
    }
    return words;
}

/* Before they are made. False past the limit. */
static bool take_values(XmlParse *parse, size_t values) {
    parse->values += values;
    if (parse->values > MOST_VALUES) {
        refuse(parse, TOO_MANY_VALUES);
    }
    return !parse->refusal;
}

static size_t count_attributes(const char **attributes) {
    size_t values = 0;
    for (; *attributes; attributes += 2) {
        const bool is_list = strcmp(attributes[0], "points") == 0;
        values += is_list ? VALUES_A_POINT * count_words(attributes[1]) : VALUES_AN_ATTRIBUTE;
    }
    return values;
}

static size_t count_tags(const Text *text) {
    size_t tags = 0;
    for (size_t i = 0; i < text->length; i++) {
        tags += text->bytes[i] == '<' && text->bytes[i + 1] != '/';
    }
    return tags;
}

static void on_open(void *context, const char *name, const char **attributes) {
    XmlParse *parse = context;
    if (parse->depth == DEEPEST_ELEMENT) {
        refuse(parse, "nested deeper than the limit of 256 elements");
        return;
    }
    if (!take_values(parse, count_attributes(attributes))) {
        return;
    }
    const XmlElement *parent = parse->depth ? &parse->open[parse->depth - 1] : NULL;
    const XmlElement element = xml_element_open(parent, name, attributes);
    parse->open[parse->depth++] = element;
    parse->root = parent ? parse->root : element.json;
    text_clear(&parse->text);
    if (!parse->root) {
        refuse(parse, "this XML is not a Tiled map, tileset or template");
    }
}

static void on_close(void *context, const char *name) {
    (void)name;
    XmlParse *parse = context;
    if (!parse->refusal && take_values(parse, count_words(text_string(&parse->text)))) {
        xml_element_close(&parse->open[--parse->depth], text_string(&parse->text));
        text_clear(&parse->text);
    }
}

static void on_text(void *context, const char *text, int length) {
    text_add_bytes(&((XmlParse *)context)->text, text, (size_t)length);
}

/* Entities and default attributes would let a small file stand for a vast one. */
static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_definitions) {
    (void)name;
    (void)system;
    (void)public;
    if (has_definitions) {
        refuse(context, "a DOCTYPE cannot hold definitions in a Tiled file");
    }
}

bool tiled_is_xml(const Document *document) {
    const char *start = json_start(&document->text);
    return start[strspn(start, " \t\r\n")] == '<';
}

cJSON *tiled_parse(const Document *document, Problems *problems) {
    if (!tiled_is_xml(document)) {
        return json_parse(document, problems);
    }
    XmlParse parse = {.parser = XML_ParserCreate(NULL),
                      .values = VALUES_A_TAG * count_tags(&document->text)};
    if (!parse.parser) {
        memory_exhausted();
    }
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, on_open, on_close);
    XML_SetCharacterDataHandler(parse.parser, on_text);
    XML_SetStartDoctypeDeclHandler(parse.parser, on_doctype);
    if (XML_Parse(parse.parser, document->text.bytes, (int)document->text.length, XML_TRUE) !=
        XML_STATUS_OK) {
        problems_add(
            problems, SEVERITY_ERROR, "%s:%lu:%lu: %s", document->path,
            XML_GetCurrentLineNumber(parse.parser), XML_GetCurrentColumnNumber(parse.parser) + 1,
            parse.refusal ? parse.refusal : XML_ErrorString(XML_GetErrorCode(parse.parser)));
        cJSON_Delete(parse.root);
        parse.root = NULL;
    }
    XML_ParserFree(parse.parser);
    text_free(&parse.text);
    return parse.root;
}
