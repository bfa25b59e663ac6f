"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var W=Object.defineProperty;var lt=Object.getOwnPropertyDescriptor;var dt=Object.getOwnPropertyNames;var ut=Object.prototype.hasOwnProperty;var gt=(h,p)=>{for(var n in p)W(h,n,{get:p[n],enumerable:!0})},pt=(h,p,n,_)=>{if(p&&typeof p=="object"||typeof p=="function")for(let O of dt(p))!ut.call(h,O)&&O!==n&&W(h,O,{get:()=>p[O],enumerable:!(_=
lt(p,O))||_.enumerable});return h};var ft=h=>pt(W({},"__esModule",{value:!0}),h);var Et={};gt(Et,{id:()=>ht,ids:()=>Ot,modules:()=>$t});module.exports=ft(Et);const ht=1431,Ot=[1431],$t={38362:((h,p,n)=>{n.d(p,{Oh:()=>x,xG:()=>K,JC:()=>F,TW:()=>ot});var _=n(67978),O=n(11239),y=n(89305),
D=n(49203),c=n(76760),j=n(80546),L=n.n(j),d=n(76893);const R=6e4,A=/-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;function M(t){return`-eval "catch(begin code:load_abs([${[...t].
map(s=>s.codePointAt(0)).join(",")}]), 'Elixir.TiergateListener':install() end)"`}const $={runners:["exunit"],onlyWhenKnown:!0,attach(t){const e=(t.env.ERL_AFLAGS??"").replace(A,"").trim(),s=(0,d.$D)(
"elixir",t);(0,d.XL)(s,t);const{status:r}=L().sync("elixirc",["-o",s,(0,c.join)(s,"formatter.ex")],{cwd:t.directory,env:{...t.env,ERL_AFLAGS:e},stdio:"ignore",timeout:R});return r!==0?{}:{ERL_AFLAGS:`${M(
(0,c.join)(s,"Elixir.TiergateListener"))} ${e}`.trim()}}};var i=n(85974),a=n(80144),l=n(73725),o=n(57583);function u({id:t,program:e,flags:s,ownFlag:r,ownSetting:f}){return{runners:[t],attach(T){const P=`${(0,a.
XW)((0,c.join)(T.results,t))}.$$`,I=`if [ "$1" = test ] && [ -z "$${o.gh}" ]; then
  export ${o.gh}=1
  : >${P}.log
  tiergate_report=${P}${o.nQ}
  case " $* " in ${r}) ;; *) ${f} || { shift; set -- test ${s} "$@"; } ;; esac
  ${(0,l._A)(P)}
fi`;return(0,l.gf)({name:e,programs:[e],body:I},T)}}}const E=[u({id:"bun-test",program:"bun",flags:'--reporter=junit --reporter-outfile="$tiergate_report"',ownFlag:'*" --reporter"*',ownSetting:"grep -\
qs junit bunfig.toml"}),u({id:"deno-test",program:"deno",flags:'--junit-path="$tiergate_report"',ownFlag:'*" --junit-path"*',ownSetting:"false"})];var g=n(73024),S=n(99768),v=n(23175);const m="node",N=/--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g,
U={TURBO_CACHE:"local:,remote:",NX_SKIP_NX_CACHE:"true"},Y={...U,TURBO_CACHE:"local:r,remote:r"};function b(t){return`tiergate_option=${(0,a.XW)(t)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`}const w={runners:v.I.flatMap(({id:t,main:e,hooked:s})=>e||s?t:[]),scopes:{jest:[...o.hj,"affected"],vitest:[...o.hj,"affected"],playwright:o.hj,"node-test":["files","tests","affected"],mocha:["f\
iles"]},attach(t){const{assets:e,results:s,scope:r,env:f}=t,T=(0,d.di)(m,t),P=(0,c.join)(T,"node_modules","tiergate");(0,S.bx)((0,c.join)(e,m),P);const I=(0,c.join)(P,"tiergate-preload.cjs"),C=`--requ\
ire "${I.replace(/["\\]/g,"\\$&")}"`,G=(0,l.gf)({name:m,programs:["node"],body:b(C)},t),it=JSON.stringify({results:s,folder:T,option:C,hasShim:"PATH"in G,hasFiles:r.kind==="files"||(0,d.Wm)(r)!==void 0,
selection:(0,d.Wm)(r)?.folder??null,runners:v.I.flatMap(({id:at,main:X,hooked:ct})=>X?{id:at,main:X.source,hooked:ct}:[])});return(0,g.writeFileSync)(I,`try {
  require('./preload.cjs').listen(${it});
} catch {}
`),{NODE_OPTIONS:`${(f.NODE_OPTIONS??"").replace(N,"").trim()} ${C}`.trim(),NX_DAEMON:f.NX_DAEMON??"false",...G,...Object.values((0,d.rx)(r)).some(Boolean)&&U,...(0,d.Wm)(r)?.maySkip&&Y}}},z={runners:[
"phpunit","pest"],attach(t){const e=(0,d.$D)("php",t),s=(0,c.join)(e,"prepend.php").replace(/[\\"$]/g,"\\$&");(0,g.writeFileSync)((0,c.join)(e,"tiergate.ini"),`auto_prepend_file="${s}"
`);const r=t.env.PHP_INI_SCAN_DIR;return{PHP_INI_SCAN_DIR:[...(r===""?[]:(r??"").split(c.delimiter)).filter(P=>(0,c.basename)(P)!==(0,c.basename)(e)),e].join(c.delimiter)}}},H=["pytest","unittest","dj\
ango"],J="pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" "),Q={runners:H,scopes:{pytest:[...o.hj,"affected"]},attach:t=>(0,d.vL)("PYTHONPATH",(0,d.$D)("python",
t),t)},V={runners:H,onlyWhenKnown:!0,attach(t){const e=(0,a.XW)(t.env.PYTHONPATH?.split(c.delimiter)[0]??""),s=`case :$PYTHONPATH: in *:${e}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${e}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;return(0,l.gf)({name:"shim-python",programs:J,body:s},t)}},Z=/-r\S*tiergate_minitest(?:\.rb)?/g,k=/--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;function B(t,e,s){return`${(t??
"").replace(e,"").trim()} ${s}`.trim()}const q={runners:["rspec","minitest"],attach(t){const{RUBYOPT:e,SPEC_OPTS:s}=t.env,r=(0,d.$D)("ruby",t);(0,d.XL)(r,t);const f=/\s/.test(r),T=f?"tiergate_minitest":
(0,c.join)(r,"tiergate_minitest.rb");return{...f&&(0,d.vL)("RUBYLIB",r,t),DISABLE_SPRING:t.env.DISABLE_SPRING??"1",RUBYOPT:B(e,Z,`-r${T}`),SPEC_OPTS:B(s,k,`--require ${(0,a.XW)((0,c.join)(r,"tiergate_\
rspec.rb"))}`)}}};var tt=n(17141);const et=/^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;function nt(t){const[,e="",s=null]=et.exec(t)??[],r=(0,c.join)(e,"Cargo.toml");return s&&(0,g.existsSync)(r)&&!(0,g.
readFileSync)(r,"utf8").includes("[[test]]")?s:null}function st(t=[]){const e=t.flatMap(r=>nt(r)??[]);return t.length===0||e.length<t.length?"":`case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${(0,a.jt)(e.flatMap(r=>["--test",r]))} "$@" ;;
  esac`}const rt={runners:["cargo-test","nextest"],scopes:{"cargo-test":["files"]},attach(t){const e=`case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${o.gh}" ]; then
  export ${o.gh}=$tiergate_runner
  ${st((0,tt.LF)(t.scope,"files")?.files)}
  touch ${(0,a.XW)(t.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${(0,l._A)(`${(0,a.XW)(t.results)}/"$tiergate_runner.$$"`)}
fi`;return(0,l.gf)({name:"shim-cargo",programs:["cargo"],body:e},t)}},x=[w,...E,Q,V,i.j,rt,q,z,O.M,$,D.lf,...y.j];function K(t){if(!(0,_.Ev)(t)||!t.options.listen)return[];const{tools:e,understood:s}=t.
profile;return x.filter(r=>r.runners.some(f=>e.includes(f))||!(s||r.onlyWhenKnown))}function F(t,e=x){return e.flatMap(({scopes:s={}})=>Object.keys(s).filter(r=>s[r]?.includes(t)))}function ot(t,e,s){
return F(s,K(t)).includes(e)}}),41431:((h,p,n)=>{n.d(p,{TestSelection:()=>M});var _=n(73024),O=n.n(_),y=n(38362),D=n(67978),c=n(91522),j=n(11899),L=n(99768),d=n(44815),R=n(14381);function A($){return(0,y.
JC)("affected",(0,y.xG)($)).length>0&&(0,D.Ev)($)&&$.scope.kind==="all"&&!$.servedBy&&!$.profile.usesGit}class M{fingerprints;context;steps=new Map;around;required;constructor(i,{history:a,origin:l},o){
this.fingerprints=i,this.context=o;const{root:u,change:E,settings:g,host:S}=o,v=new d.F(_.realpathSync.native(u),i.ids,i.takenAt);this.around={snapshot:v,history:a,origin:l,env:S.env};const m=E&&(g.config.
prove!=="off"||g.config.burnIn>1);this.required=new Set(m?new j.wH(E).files().map(({path:N})=>N):[])}add(i,a){if(!A(i))return;const{id:l,tier:o,profile:u,options:E}=i,g=!u.understood||E.setup!==null||
o==="integration"||o==="e2e",S=()=>this.fingerprints.filesOf(i);this.steps.set(l,new R.s({key:a,files:S,runsOtherCode:g,required:this.required},this.around))}hasAffectedFile(i){const a=this.steps.get(
i)?.choose(!0);return!!(a&&(a.everything!==null||a.reasons.size>0))}explain(i,a){const l=this.steps.get(i)?.choice();if(!l)return;const o=[...l.unaffected.values()].flat();return Object.fromEntries([...a.
map(u=>[u,"No passing run of it is recorded."]),...o.map(u=>[u,null]),...l.reasons])}async run(i,a,l){const o=this.steps.get(i.id);if(!o||!A(i))return l(i);const{host:u,redactor:E}=this.context,g=(0,c.
yy)(u,"selection");try{const S=o.writeChoice(g,{isDryRun:!!u.runsEverything,measuresCoverage:a}),[v,...m]=await l({...i,scope:{kind:"all",selection:{folder:g,maySkip:S}}}),N={history:this.around.history,
redactor:E,isTrusted:!u.cancel.aborted};return v?[await o.finish(v,g,N),...m]:[]}finally{(0,L.hW)(g)}}}})};
