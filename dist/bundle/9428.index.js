export const id=9428,ids=[9428],modules={39428:((D,E,n)=>{n.d(E,{runCache:()=>i});var a=n(57131),f=n(81117);async function i([M,..._]){if(M==="save")return await(0,a.Io)([f.B],_.join())===-1?1:0;for(const h of _)
await(0,a.P3)([f.B],`${h}newest`,[h]);return 0}}),81117:((D,E,n)=>{n.d(E,{B:()=>I,l:()=>B});var a=n(31421),f=n.n(a),i=n(77598),M=n.n(i),_=n(73024),h=n.n(_),P=n(48161),R=n.n(P),t=n(76760),o=n.n(t),C=n(
4461);const I="tiergate-history",U=9e3,p=6e3,v=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;function A(c,{env:e,launcher:d},{
folder:r,limitMs:l}){return new Promise(O=>{const s=(0,a.spawn)(process.execPath,[d,...c],{cwd:r,env:{...e,GITHUB_WORKSPACE:r,RUNNER_TEMP:r},stdio:["ignore","pipe","ignore"],timeout:Math.max(1,l),killSignal:"\
SIGKILL"});let x="";s.stdout.setEncoding("utf8").on("data",u=>x+=u),s.on("error",({message:u})=>O({fault:u,timedOut:!1})),s.on("close",u=>{const T=v.exec(x)?.[1]??(u===0?null:"the cache refused it");O(
{fault:s.killed?"the cache did not answer in time":T&&(0,C.TM)(T).replace(/\?\S*|\.$/g,""),timedOut:s.killed})})})}function L({directory:c,name:e,isSpread:d},r){const l=[r.GITHUB_WORKFLOW,d?null:e,(0,t.
relative)(r.GITHUB_WORKSPACE??".",c)];return`tiergate-history-${(0,i.createHash)("sha256").update(JSON.stringify(l)).digest("hex").slice(0,16)}-`}function B(c){const{env:e,event:d}=c;return{async open(r){
const l=(0,_.mkdtempSync)((0,t.join)(e.RUNNER_TEMP||(0,P.tmpdir)(),"tiergate-cache-")),O={folder:(0,t.join)(l,I),save:()=>Promise.resolve(null)};if(!(e.ACTIONS_CACHE_SERVICE_V2?e.ACTIONS_RESULTS_URL:e.
ACTIONS_CACHE_URL))return{...O,fault:"This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that lasts, or set `history: false`."};const s=L(r,e),x=Date.now(),u=[...d.
change?[`${s}${d.change.baseSha}-`]:[],s],{fault:T,timedOut:g}=await A(["restore",...u],c,{folder:l,limitMs:p}),$=U-(Date.now()-x);return{...O,fault:T&&`The history could not be read: ${T}.`,async save(){
if(g||d.change?.event==="merge-queue")return null;const S=await A(["save",`${s}${e.GITHUB_SHA}-${(0,i.randomUUID)()}`],c,{folder:l,limitMs:$});return S.fault&&`This run is not in the history: ${S.fault}\
.`}}}}}}),4461:((D,E,n)=>{n.d(E,{CQ:()=>R,S5:()=>h,TM:()=>M,fL:()=>P,hS:()=>_,wh:()=>i});const a=/[\x00-\x08\x0b-\x1f\x7f]/,f=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function i(t){return a.test(t)?t.replace(f,"").replace(/\r\n?/g,`
`):t}function M(t){return t.trimStart().split(`
`,1)[0]??""}function _(t,o,C=`${o}s`){return`${String(t).replace(/\B(?=(\d{3})+$)/g,",")} ${t===1?o:C}`}function h(t){if(t<999.5)return`${Math.round(t)} ms`;if(t<59950)return`${Number((t/1e3).toFixed(
1))} s`;const o=Math.round(t/1e3);return`${Math.floor(o/60)} min${o%60?` ${o%60} s`:""}`}function P(t){return`${Math.floor(t*100+1e-9)/100}%`}function R({commit:t,uncommitted:o}){return t===null?"in a\
n earlier run":`on ${t.slice(0,7)}${o?" with uncommitted changes":""}`}})};
