export const id=4303,ids=[4303],modules={21622:((D,v,n)=>{n.d(v,{m:()=>l,q:()=>E});function l(r,M){let i=1;for(let a=r.indexOf(`
`);a>=0&&a<M;a=r.indexOf(`
`,a+1))i++;return i}function E(r){return r.replace(/[^\n]/g," ")}}),64303:((D,v,n)=>{n.d(v,{filledSecrets:()=>y,workflowSecrets:()=>_});var l=n(38005),E=n(91933),r=n(16123),M=n(72584);const i=/\$\{\{(.*?)\}\}/gs,
a=/'[^']*'/g,t=/[\w.[\]-]+\s*[!=]=\s*[\w.[\]-]*/g,s=/\b(?:secrets\b|github\.token\b|(?:env|inputs)\.[\w-]+)/gi,e=/\b([A-Za-z_]\w*)(?:=|<<)(.*?)["']?\s*(?:>>|\|)[^\n]*GITHUB_ENV/g;function c(u,m){const p=(d,f)=>Object.
entries((0,r.Zd)(u,d)).map(([o,g])=>({target:`${f}.${o}`,template:g,job:m})),O=[...((0,r.$6)(u,"run")??"").matchAll(e)].map(([,d,f=""])=>({target:`env.${d}`,template:f.replace(/\$(?:env:)?(\w+)|\$\{(\w+)\}/g,
"${{ env.$1$2 }}"),job:m})),A=(0,r.$6)(u,"uses")?.startsWith("./");return[...p("env","env"),...A?p("with","inputs"):[],...O]}function _(u,m){const p=new Set(m),O=[];function A(o,g){if(!(0,r.bI)(o)&&!Array.
isArray(o))return;O.push(...c(o,g));const P=(0,r.$6)(o,"uses");P?.startsWith("./")&&p.add((0,E.uJ)(P,"action.yml")).add((0,E.uJ)(P,"action.yaml"));for(const[L,I]of Object.entries(o))if(L==="jobs"&&(0,r.
bI)(I))for(const[R,w]of Object.entries(I))A(w,R);else L!=="services"&&A(I,g)}for(const o of p)A((0,M.g)(u,o)?.data,null);const d=new Set(["secrets","github.token"]),f=o=>[...o.matchAll(i)].some(([,g=""])=>g.
replace(a,"").replace(t,"").match(s)?.some(P=>d.has(P.toLowerCase())));for(let o=0;o<d.size;){o=d.size;for(const{target:g,template:P}of O)f(P)&&d.add(g.toLowerCase())}return{assignments:O,usesSecret:f}}
function y(u,m,{usesSecret:p}){const O=f=>f.replaceAll(`\r
`,`
`).trim(),d=O(u).split(/((?:\$\{\{(?:(?!\}\}).)*\}\})+)/s).map((f,o)=>o%2===0?(0,l.K)(f):p(f)?"(.*?)":".*?").join("");return new RegExp(`^${d}$`,"s").exec(O(m))?.slice(1).filter(Boolean)??null}}),40618:((D,v,n)=>{
n.d(v,{r:()=>M});var l=n(28734),E=n(16123);function r(i,a){try{const{data:t,lineOf:s}=a();if(t!==null&&!(0,E.bI)(t))throw new Error("Its top level is not a table of keys and values");return{path:i,data:t??
{},error:null,lineOf:(...e)=>s(e)}}catch(t){const[s=""]=(0,l.messageOf)(t).split(`
`);return{path:i,data:{},error:s.replace(/[.:]$/,""),lineOf:()=>1}}}function M(i){const a=new WeakMap;return(t,s)=>{const e=a.get(t)??new Map;if(a.set(t,e),!e.has(s)){const c=t.read(s);e.set(s,c===null?
null:r(s,()=>i(c)))}return e.get(s)??null}}}),72584:((D,v,n)=>{n.d(v,{g:()=>a});var l=n(38815),E=n(21622),r=n(40618);const M=1e4;function i(t,s){let e=t.contents,c=0;for(const _ of s){(0,l.Vj)(e)&&(e=
e.resolve(t));const y=(0,l.jh)(e)?e.items.find(m=>(0,l.jn)(m.key)&&String(m.key.value)===_):null;e=(0,l.oP)(e)?e.get(_,!0):y?.value;const u=y?.key??e;if(!(0,l.Ll)(u))break;c=u.range?.[0]??c}return c}const a=(0,r.
r)(t=>{const s=(0,l.hR)(t,{merge:!0,uniqueKeys:!1,logLevel:"silent"}),[e]=s.flatMap(({errors:_})=>_);if(e)throw e;const c=s.findLast(({contents:_})=>!(0,l.jn)(_)||_.value!==null);return{data:c?.toJS({
maxAliasCount:M})??null,lineOf:_=>c?(0,E.m)(t,i(c,_)):1}})})};
