"use strict";exports.id=1431,exports.ids=[1431],exports.modules={38362:((G,N,r)=>{r.d(N,{Oh:()=>R,xG:()=>H,JC:()=>B,TW:()=>rt});var _=r(67978),x=r(11239),S=r(89305),y=r(49203),c=r(76760),A=r(80546),I=r.n(A),d=r(76893);
const D=6e4,v=/-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;function j(t){return`-eval "catch(begin code:load_abs([${[...t].map(n=>n.codePointAt(0)).join(",")}]), 'Elixir.Tie\
rgateListener':install() end)"`}const f={runners:["exunit"],onlyWhenKnown:!0,attach(t){const e=(t.env.ERL_AFLAGS??"").replace(v,"").trim(),n=(0,d.$D)("elixir",t);(0,d.XL)(n,t);const{status:s}=I().sync(
"elixirc",["-o",n,(0,c.join)(n,"formatter.ex")],{cwd:t.directory,env:{...t.env,ERL_AFLAGS:e},stdio:"ignore",timeout:D});return s!==0?{}:{ERL_AFLAGS:`${j((0,c.join)(n,"Elixir.TiergateListener"))} ${e}`.
trim()}}};var i=r(85974),a=r(80144),l=r(73725),o=r(57583);function u({id:t,program:e,flags:n,ownFlag:s,ownSetting:p}){return{runners:[t],attach(O){const $=`${(0,a.XW)((0,c.join)(O.results,t))}.$$`,m=`\
if [ "$1" = test ] && [ -z "$${o.gh}" ]; then
  export ${o.gh}=1
  : >${$}.log
  tiergate_report=${$}${o.nQ}
  case " $* " in ${s}) ;; *) ${p} || { shift; set -- test ${n} "$@"; } ;; esac
  ${(0,l._A)($)}
fi`;return(0,l.gf)({name:e,programs:[e],body:m},O)}}}const h=[u({id:"bun-test",program:"bun",flags:'--reporter=junit --reporter-outfile="$tiergate_report"',ownFlag:'*" --reporter"*',ownSetting:"grep -\
qs junit bunfig.toml"}),u({id:"deno-test",program:"deno",flags:'--junit-path="$tiergate_report"',ownFlag:'*" --junit-path"*',ownSetting:"false"})];var g=r(73024),E=r(99768),T=r(23175);const P="node",L=/--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g,
C={TURBO_CACHE:"local:,remote:",NX_SKIP_NX_CACHE:"true"},X={...C,TURBO_CACHE:"local:r,remote:r"};function Y(t){return`tiergate_option=${(0,a.XW)(t)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`}const b={runners:T.I.flatMap(({id:t,main:e,hooked:n})=>e||n?t:[]),scopes:{jest:[...o.hj,"affected"],vitest:[...o.hj,"affected"],playwright:o.hj,"node-test":["files","tests","affected"],mocha:["f\
iles"]},attach(t){const{assets:e,results:n,scope:s,env:p}=t,O=(0,d.di)(P,t),$=(0,c.join)(O,"node_modules","tiergate");(0,E.mo)((0,c.join)(e,P),$);const m=(0,c.join)($,"tiergate-preload.cjs"),M=`--requ\
ire "${m.replace(/["\\]/g,"\\$&")}"`,K=(0,l.gf)({name:P,programs:["node"],body:Y(M)},t),ot=JSON.stringify({results:n,folder:O,option:M,hasShim:"PATH"in K,hasFiles:s.kind==="files"||(0,d.Wm)(s)!==void 0,
selection:(0,d.Wm)(s)?.folder??null,runners:T.I.flatMap(({id:it,main:F,hooked:at})=>F?{id:it,main:F.source,hooked:at}:[])});return(0,g.writeFileSync)(m,`try {
  require('./preload.cjs').listen(${ot});
} catch {}
`),{NODE_OPTIONS:`${(p.NODE_OPTIONS??"").replace(L,"").trim()} ${M}`.trim(),NX_DAEMON:p.NX_DAEMON??"false",...K,...Object.values((0,d.rx)(s)).some(Boolean)&&C,...(0,d.Wm)(s)?.maySkip&&X}}},w={runners:[
"phpunit","pest"],attach(t){const e=(0,d.$D)("php",t),n=(0,c.join)(e,"prepend.php").replace(/[\\"$]/g,"\\$&");(0,g.writeFileSync)((0,c.join)(e,"tiergate.ini"),`auto_prepend_file="${n}"
`);const s=t.env.PHP_INI_SCAN_DIR;return{PHP_INI_SCAN_DIR:[...(s===""?[]:(s??"").split(c.delimiter)).filter($=>(0,c.basename)($)!==(0,c.basename)(e)),e].join(c.delimiter)}}},W=["pytest","unittest","dj\
ango"],z="pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" "),J={runners:W,scopes:{pytest:[...o.hj,"affected"]},attach:t=>(0,d.vL)("PYTHONPATH",(0,d.$D)("python",
t),t)},Q={runners:W,onlyWhenKnown:!0,attach(t){const e=(0,a.XW)(t.env.PYTHONPATH?.split(c.delimiter)[0]??""),n=`case :$PYTHONPATH: in *:${e}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${e}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;return(0,l.gf)({name:"shim-python",programs:z,body:n},t)}},V=/-r\S*tiergate_minitest(?:\.rb)?/g,Z=/--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;function U(t,e,n){return`${(t??
"").replace(e,"").trim()} ${n}`.trim()}const k={runners:["rspec","minitest"],attach(t){const{RUBYOPT:e,SPEC_OPTS:n}=t.env,s=(0,d.$D)("ruby",t);(0,d.XL)(s,t);const p=/\s/.test(s),O=p?"tiergate_minitest":
(0,c.join)(s,"tiergate_minitest.rb");return{...p&&(0,d.vL)("RUBYLIB",s,t),DISABLE_SPRING:t.env.DISABLE_SPRING??"1",RUBYOPT:U(e,V,`-r${O}`),SPEC_OPTS:U(n,Z,`--require ${(0,a.XW)((0,c.join)(s,"tiergate_\
rspec.rb"))}`)}}};var q=r(17141);const tt=/^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;function et(t){const[,e="",n=null]=tt.exec(t)??[],s=(0,c.join)(e,"Cargo.toml");return n&&(0,g.existsSync)(s)&&!(0,g.readFileSync)(
s,"utf8").includes("[[test]]")?n:null}function nt(t=[]){const e=t.flatMap(s=>et(s)??[]);return t.length===0||e.length<t.length?"":`case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${(0,a.jt)(e.flatMap(s=>["--test",s]))} "$@" ;;
  esac`}const st={runners:["cargo-test","nextest"],scopes:{"cargo-test":["files"]},attach(t){const e=`case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${o.gh}" ]; then
  export ${o.gh}=$tiergate_runner
  ${nt((0,q.LF)(t.scope,"files")?.files)}
  touch ${(0,a.XW)(t.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${(0,l._A)(`${(0,a.XW)(t.results)}/"$tiergate_runner.$$"`)}
fi`;return(0,l.gf)({name:"shim-cargo",programs:["cargo"],body:e},t)}},R=[b,...h,J,Q,i.j,st,k,w,x.M,f,y.lf,...S.j];function H(t){if(!(0,_.Ev)(t)||!t.options.listen)return[];const{tools:e,understood:n}=t.
profile;return R.filter(s=>s.runners.some(p=>e.includes(p))||!(n||s.onlyWhenKnown))}function B(t,e=R){return e.flatMap(({scopes:n={}})=>Object.keys(n).filter(s=>n[s]?.includes(t)))}function rt(t,e,n){
return B(n,H(t)).includes(e)}}),41431:((G,N,r)=>{r.d(N,{TestSelection:()=>j});var _=r(73024),x=r.n(_),S=r(38362),y=r(67978),c=r(91522),A=r(11899),I=r(99768),d=r(44815),D=r(14381);function v(f){return(0,S.
JC)("affected",(0,S.xG)(f)).length>0&&(0,y.Ev)(f)&&f.scope.kind==="all"&&!f.servedBy&&!f.profile.usesGit}class j{fingerprints;context;steps=new Map;around;required;constructor(i,{history:a,origin:l},o){
this.fingerprints=i,this.context=o;const{root:u,change:h,settings:g}=o,E=new d.F(_.realpathSync.native(u),i.ids,i.takenAt);this.around={snapshot:E,history:a,origin:l};const T=h&&(g.config.prove!=="off"||
g.config.burnIn>1);this.required=new Set(T?new A.wH(h).files().map(({path:P})=>P):[])}add(i,a){if(!v(i))return;const{id:l,tier:o,profile:u,options:h}=i,g=!u.understood||h.setup!==null||o==="integratio\
n"||o==="e2e",E=()=>this.fingerprints.filesOf(i);this.steps.set(l,new D.s({key:a,files:E,runsOtherCode:g,required:this.required},this.around))}hasAffectedFile(i){const a=this.steps.get(i)?.choose(!0);
return!!(a&&(a.everything!==null||a.reasons.size>0))}explain(i,a){const l=this.steps.get(i)?.choice();if(!l)return;const o=[...l.unaffected.values()].flat();return Object.fromEntries([...a.map(u=>[u,"\
No passing run of it is recorded."]),...o.map(u=>[u,null]),...l.reasons])}async run(i,a,l){const o=this.steps.get(i.id);if(!o||!v(i))return l(i);const{host:u,redactor:h}=this.context,g=(0,c.yy)(u,"sel\
ection");try{const E=o.writeChoice(g,{isDryRun:!!u.runsEverything,measuresCoverage:a}),[T,...P]=await l({...i,scope:{kind:"all",selection:{folder:g,maySkip:E}}}),L={history:this.around.history,redactor:h,
isTrusted:!u.cancel.aborted};return T?[await o.finish(T,g,L),...P]:[]}finally{(0,I.hW)(g)}}}})};
