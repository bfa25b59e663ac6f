export const id = 2531;
export const ids = [2531];
export const modules = {

/***/ 72531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createClient: () => (/* binding */ createClient)
/* harmony export */ });
const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];
async function plainFetch(url, outgoing) {
    const { request } = await (url.startsWith('https:') ? Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 44708, 23)) : Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 37067, 23)));
    const response = await new Promise((resolve, reject) => {
        request(url, outgoing, resolve).on('error', reject).end(outgoing.body);
    });
    const bytes = Buffer.concat((await response.toArray()));
    // A redirect is rare, and `fetch` knows which ones may carry the token.
    if (response.headers.location && response.statusCode?.toString().startsWith('3'))
        return fetch(url, outgoing);
    return {
        url,
        status: response.statusCode ?? 500,
        headers: new Map(Object.entries(response.headers).map(([name, value]) => [name, String(value)])),
        text: () => Promise.resolve(bytes.toString()),
        arrayBuffer: () => Promise.resolve(new Uint8Array(bytes).buffer),
    };
}
/**
 * `@actions/github` is Octokit on undici, which it needs for proxies. Loading undici and compiling its parser cost more
 * than all the rest of a short run, so without a proxy the same Octokit goes over `node:https`.
 */
async function createClient(token, baseUrl) {
    if (PROXY_VARIABLES.some((name) => process.env[name]))
        return (await Promise.all(/* import() */[__webpack_require__.e(459), __webpack_require__.e(6840), __webpack_require__.e(2372), __webpack_require__.e(9705)]).then(__webpack_require__.bind(__webpack_require__, 9705))).getOctokit(token, { baseUrl });
    const [{ Octokit }, { restEndpointMethods }] = await Promise.all([
        __webpack_require__.e(/* import() */ 2372).then(__webpack_require__.bind(__webpack_require__, 22372)),
        __webpack_require__.e(/* import() */ 6840).then(__webpack_require__.bind(__webpack_require__, 96840)),
    ]);
    return new (Octokit.plugin(restEndpointMethods))({ auth: token, baseUrl, request: { fetch: plainFetch } });
}


/***/ })

};
