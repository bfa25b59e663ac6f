"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var x=Object.defineProperty;var lt=Object.getOwnPropertyDescriptor;var dt=Object.getOwnPropertyNames;var $t=Object.prototype.hasOwnProperty;var pt=(E,d)=>{for(var e in d)x(E,e,{get:d[e],enumerable:!0})},ft=(E,d,e,$)=>{if(d&&typeof d=="object"||typeof d=="function")for(let u of dt(d))!$t.call(E,u)&&u!==e&&x(E,u,{get:()=>d[u],enumerable:!($=
lt(d,u))||$.enumerable});return E};var Ot=E=>ft(x({},"__esModule",{value:!0}),E);var _t={};pt(_t,{id:()=>gt,ids:()=>Et,modules:()=>ut});module.exports=Ot(_t);const gt=6482,Et=[6482,7978,5597],ut={38362:((E,d,e)=>{e.d(d,{Oh:()=>M,xG:()=>b,JC:()=>B,TW:()=>ot});var $=e(67978),u=e(11239),
m=e(89305),A=e(49203),a=e(76760),O=e(80546),_=e.n(O),o=e(76893);const p=6e4,P=/-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;function j(t){return`-eval "catch(begin code:load_\
abs([${[...t].map(r=>r.codePointAt(0)).join(",")}]), 'Elixir.TiergateListener':install() end)"`}const g={runners:["exunit"],onlyWhenKnown:!0,attach(t){const n=(t.env.ERL_AFLAGS??"").replace(P,"").trim(),
r=(0,o.$D)("elixir",t);(0,o.XL)(r,t);const{status:s}=_().sync("elixirc",["-o",r,(0,a.join)(r,"formatter.ex")],{cwd:t.directory,env:{...t.env,ERL_AFLAGS:n},stdio:"ignore",timeout:p});return s!==0?{}:{ERL_AFLAGS:`${j(
(0,a.join)(r,"Elixir.TiergateListener"))} ${n}`.trim()}}};var I=e(85974),h=e(80144),N=e(73725),i=e(57583);function c({id:t,program:n,flags:r,ownFlag:s,ownSetting:T}){return{runners:[t],attach(v){const D=`${(0,h.
XW)((0,a.join)(v.results,t))}.$$`,R=`if [ "$1" = test ] && [ -z "$${i.gh}" ]; then
  export ${i.gh}=1
  : >${D}.log
  tiergate_report=${D}${i.nQ}
  case " $* " in ${s}) ;; *) ${T} || { shift; set -- test ${r} "$@"; } ;; esac
  ${(0,N._A)(D)}
fi`;return(0,N.gf)({name:n,programs:[n],body:R},v)}}}const f=[c({id:"bun-test",program:"bun",flags:'--reporter=junit --reporter-outfile="$tiergate_report"',ownFlag:'*" --reporter"*',ownSetting:"grep -\
qs junit bunfig.toml"}),c({id:"deno-test",program:"deno",flags:'--junit-path="$tiergate_report"',ownFlag:'*" --junit-path"*',ownSetting:"false"})];var l=e(73024),S=e(99768),L=e(23175);const y="node",G=/--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g,
W={TURBO_CACHE:"local:,remote:",NX_SKIP_NX_CACHE:"true"},X={...W,TURBO_CACHE:"local:r,remote:r"};function Y(t){return`tiergate_option=${(0,h.XW)(t)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`}const z={runners:L.I.flatMap(({id:t,main:n,hooked:r})=>n||r?t:[]),scopes:{jest:[...i.hj,"affected"],vitest:[...i.hj,"affected"],playwright:i.hj,"node-test":["files","tests","affected"],mocha:["f\
iles"]},attach(t){const{assets:n,results:r,scope:s,env:T}=t,v=(0,o.di)(y,t),D=(0,a.join)(v,"node_modules","tiergate");(0,S.bx)((0,a.join)(n,y),D);const R=(0,a.join)(D,"tiergate-preload.cjs"),C=`--requ\
ire "${R.replace(/["\\]/g,"\\$&")}"`,K=(0,N.gf)({name:y,programs:["node"],body:Y(C)},t),it=JSON.stringify({results:r,folder:v,option:C,hasShim:"PATH"in K,hasFiles:s.kind==="files"||(0,o.Wm)(s)!==void 0,
selection:(0,o.Wm)(s)?.folder??null,runners:L.I.flatMap(({id:at,main:F,hooked:ct})=>F?{id:at,main:F.source,hooked:ct}:[])});return(0,l.writeFileSync)(R,`try {
  require('./preload.cjs').listen(${it});
} catch {}
`),{NODE_OPTIONS:`${(T.NODE_OPTIONS??"").replace(G,"").trim()} ${C}`.trim(),NX_DAEMON:T.NX_DAEMON??"false",...K,...Object.values((0,o.rx)(s)).some(Boolean)&&W,...(0,o.Wm)(s)?.maySkip&&X}}},V={runners:[
"phpunit","pest"],attach(t){const n=(0,o.$D)("php",t),r=(0,a.join)(n,"prepend.php").replace(/[\\"$]/g,"\\$&");(0,l.writeFileSync)((0,a.join)(n,"tiergate.ini"),`auto_prepend_file="${r}"
`);const s=t.env.PHP_INI_SCAN_DIR;return{PHP_INI_SCAN_DIR:[...(s===""?[]:(s??"").split(a.delimiter)).filter(D=>(0,a.basename)(D)!==(0,a.basename)(n)),n].join(a.delimiter)}}},U=["pytest","unittest","dj\
ango"],w="pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" "),J={runners:U,scopes:{pytest:[...i.hj,"affected"]},attach:t=>(0,o.vL)("PYTHONPATH",(0,o.$D)("python",
t),t)},Q={runners:U,onlyWhenKnown:!0,attach(t){const n=(0,h.XW)(t.env.PYTHONPATH?.split(a.delimiter)[0]??""),r=`case :$PYTHONPATH: in *:${n}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${n}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;return(0,N.gf)({name:"shim-python",programs:w,body:r},t)}},Z=/-r\S*tiergate_minitest(?:\.rb)?/g,k=/--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;function H(t,n,r){return`${(t??
"").replace(n,"").trim()} ${r}`.trim()}const q={runners:["rspec","minitest"],attach(t){const{RUBYOPT:n,SPEC_OPTS:r}=t.env,s=(0,o.$D)("ruby",t);(0,o.XL)(s,t);const T=/\s/.test(s),v=T?"tiergate_minitest":
(0,a.join)(s,"tiergate_minitest.rb");return{...T&&(0,o.vL)("RUBYLIB",s,t),DISABLE_SPRING:t.env.DISABLE_SPRING??"1",RUBYOPT:H(n,Z,`-r${v}`),SPEC_OPTS:H(r,k,`--require ${(0,h.XW)((0,a.join)(s,"tiergate_\
rspec.rb"))}`)}}};var tt=e(17141);const et=/^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;function nt(t){const[,n="",r=null]=et.exec(t)??[],s=(0,a.join)(n,"Cargo.toml");return r&&(0,l.existsSync)(s)&&!(0,l.
readFileSync)(s,"utf8").includes("[[test]]")?r:null}function rt(t=[]){const n=t.flatMap(s=>nt(s)??[]);return t.length===0||n.length<t.length?"":`case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${(0,h.jt)(n.flatMap(s=>["--test",s]))} "$@" ;;
  esac`}const st={runners:["cargo-test","nextest"],scopes:{"cargo-test":["files"]},attach(t){const n=`case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${i.gh}" ]; then
  export ${i.gh}=$tiergate_runner
  ${rt((0,tt.LF)(t.scope,"files")?.files)}
  touch ${(0,h.XW)(t.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${(0,N._A)(`${(0,h.XW)(t.results)}/"$tiergate_runner.$$"`)}
fi`;return(0,N.gf)({name:"shim-cargo",programs:["cargo"],body:n},t)}},M=[z,...f,J,Q,I.j,st,q,V,u.M,g,A.lf,...m.j];function b(t){if(!(0,$.Ev)(t)||!t.options.listen)return[];const{tools:n,understood:r}=t.
profile;return M.filter(s=>s.runners.some(T=>n.includes(T))||!(r||s.onlyWhenKnown))}function B(t,n=M){return n.flatMap(({scopes:r={}})=>Object.keys(r).filter(s=>r[s]?.includes(t)))}function ot(t,n,r){
return B(r,b(t)).includes(n)}}),67978:((E,d,e)=>{e.d(d,{Ev:()=>A,SO:()=>a,U_:()=>m});var $=e(80144),u=e(43228);function m(O,_,o){const[p,P]=typeof o=="string"?[o,o]:[o("it"),o("them")],j=`${O.id} (\`${(0,$.
jt)(O.command)}\`) did not run: ${p}`;return{step:O,by:_,why:p,reason:j,sharedReason:P}}function A({tier:O}){return(0,u.lG)(O)||O==="coverage"}function a(O,_){const o=O.filter(({tier:g})=>g==="coverag\
e"==(_.tier==="coverage")),p=({directory:g,command:I})=>g===_.directory&&(0,$.jt)(I)===(0,$.jt)(_.command),{work:P}=_.profile,j=new Set(o.flatMap(({profile:g})=>g.work));return o.some(p)||P.length>0&&
P.every(g=>j.has(g))}}),46482:((E,d,e)=>{e.d(d,{installLauncher:()=>N});var $=e(73024),u=e.n($),m=e(76760),A=e.n(m),a=e(39593),O=e(38362),_=e(6644),o=e(80144),p=e(71716);const P=["NODE_OPTIONS","NODE_\
DEBUG","NODE_V8_COVERAGE","NODE_COMPILE_CACHE","NODE_EXTRA_CA_CERTS","OPENSSL_CONF","LD_PRELOAD"];function j({folder:i,cli:c,inContainer:f}){const l=P.map(S=>`  [ -z "\${${S}+set}" ] || { export ${p.O$}${S}\
="$${S}"; unset ${S}; }`);return`#!${(0,$.existsSync)("/bin/bash")?"/bin/bash -p":"/bin/sh"}
if [ "$1" = observe ]; then
  export ${p.r7}=${(0,o.XW)(i)}${f?` ${p.dI}=1`:""}
${l.join(`
`)}
fi
exec ${(0,o.jt)([process.execPath,c])} "$@"
`}function g({cli:i}){const c=Object.entries({TIERGATE_NODE:process.execPath,TIERGATE_CLI:i});return Object.fromEntries(c.filter(([,f])=>/[^ -~]|%/.test(f)))}function I(i){const c=Object.entries(g(i)),
f=[process.execPath,i.cli].map(l=>{const[S]=c.find(([,L])=>L===l)??[];return S?`"%${S}%"`:`"${l}"`});return["@echo off","setlocal",'if not "%~1"=="observe" goto start',`set "${p.r7}=%~dp0.."`,...P.flatMap(
l=>[`if defined ${l} set ${p.O$}${l}=%${l}%`,`set ${l}=`]),":start",`${f.join(" ")} %*`,"exit /b %errorlevel%",""].join(`\r
`)}function h(){const i=new Set(O.Oh.flatMap(({runners:f})=>f)),c=a.Wi.flatMap(({id:f,programs:l})=>i.has(f)?[]:l);return(0,_.pD)(c).filter(f=>f!=="ruby")}function N(i){const c=(0,m.join)(i.folder,"bi\
n");return(0,$.mkdirSync)(c),(0,p.IP)(i.folder,"programs.json",h()),process.platform==="win32"?((0,$.writeFileSync)((0,m.join)(c,"tiergate.cmd"),I(i)),{bin:c,variables:g(i)}):((0,$.writeFileSync)((0,m.
join)(c,"tiergate"),j(i),{mode:493}),{bin:c,variables:{}})}})};
