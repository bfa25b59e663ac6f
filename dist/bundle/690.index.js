export const id = 690;
export const ids = [690];
export const modules = {

/***/ 1690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   streamXml: () => (/* binding */ streamXml)
/* harmony export */ });
/* harmony import */ var htmlparser2__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1600);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4461);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6372);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4659);




function localName(name) {
    return name.slice(name.indexOf(':') + 1);
}
/**
 * Streams XML to the handler that `handlerFor` gives for each root element; joined files have several.
 * htmlparser2 survives control bytes and never expands a DOCTYPE, but reports no errors: those are found here.
 */
function streamXml(handlerFor) {
    /** The text so far of each open element. */
    const texts = [];
    let handler;
    let written = 0;
    let lastOpenedAt = -1;
    let unclosed;
    let ended = false;
    function onopentag(name, attributes) {
        if (texts.length === 0)
            handler = handlerFor(localName(name), attributes);
        if (texts.push('') > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.depth) {
            throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreadableReport */ .s(`nests its elements more than ${_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.depth} deep`);
        }
        lastOpenedAt = parser.endIndex;
        handler?.open(localName(name), attributes);
    }
    function ontext(piece) {
        const text = texts.at(-1);
        if (text !== undefined)
            texts[texts.length - 1] = (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .appended */ .YP)(text, text ? piece : piece.trimStart());
    }
    function onclosetag(name, implied) {
        if (ended)
            throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreadableReport */ .s(`is cut short: it ends inside <${name.slice(0, 40)}>`);
        const closesItself = parser.endIndex === lastOpenedAt;
        if (implied && !closesItself)
            unclosed ??= name.slice(0, 40);
        const text = texts.pop();
        handler?.close(localName(name), text ? (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)((0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .capped */ .uo)(text)).trimEnd() : '');
        if (texts.length === 0 && unclosed === undefined)
            handler?.end?.();
    }
    const parser = new htmlparser2__WEBPACK_IMPORTED_MODULE_3__/* .Parser */ .i({ onopentag, ontext, onclosetag }, { xmlMode: true });
    return {
        write(text) {
            parser.write(text);
            written += text.length;
            if (written - parser.endIndex > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.piece) {
                throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreadableReport */ .s(`has a tag or CDATA section of more than ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeText */ .lP)(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.piece)}`);
            }
        },
        end() {
            ended = true;
            parser.end();
            if (!handler)
                throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreadableReport */ .s('is cut short: it ends before its first element');
            if (unclosed !== undefined) {
                throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .UnreadableReport */ .s(`is not well-formed XML: <${unclosed}> is never closed`);
            }
        },
    };
}


/***/ })

};
