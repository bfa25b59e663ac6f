"use strict";exports.id=9691,exports.ids=[9691],exports.modules={9691:((qt,Se,ne)=>{ne.d(Se,{YOg:()=>ft,zMY:()=>Po,gMt:()=>Tu,k5n:()=>Vt,euz:()=>Mu,aig:()=>Zo,Ikc:()=>Pu,vkY:()=>la,g1P:()=>Eo,rej:()=>xu,YjP:()=>lt,
PVZ:()=>To,KCZ:()=>Jt});var m=ne(88532),l=ne(54723);class Ve extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}}const se="~\
memo",be=[];function Ie(e){return e!==null&&typeof e=="object"}function ze(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}const Pe=new WeakMap,Q=0,ce=1,G=2;function Y(e,t,n){const r=Pe.get(
e);if(r!==void 0)return r?G:Q;if(t.has(e))return G;t.add(e);let o=Q;const i=p=>{if(o!==G&&p?._zod){const y=Y(p,t,n);y>o&&(o=y)}},s=(p,y)=>{let b=Q;for(const g of Reflect.ownKeys(p)){const v=Object.getOwnPropertyDescriptor(
p,g);if(y&&!v.enumerable)continue;const z=v.get?ce:v.value?._zod?Y(v.value,t,n):Q;z>b&&(b=z)}return b},u=p=>{p>o&&(o=p)},f=e._zod.def,d=f.type;switch(d){case"object":{const p=l.MO(f);u(p?s(p,!0):ce),i(
f.catchall);break}case"array":i(f.element);break;case"tuple":for(const p of f.items)i(p);i(f.rest);break;case"record":case"map":i(f.keyType),i(f.valueType);break;case"set":i(f.valueType);break;case"un\
ion":for(const p of f.options)i(p);break;case"intersection":i(f.left),i(f.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"prom\
ise":case"success":i(f.innerType);break;case"pipe":i(f.in),i(f.out);break;case"function":i(f.input),i(f.output);break;case"lazy":{const p=f._cachedInner??(n?e._zod.innerType:void 0);u(p?Y(p,t,!1):ce);
break}case"template_literal":case"string":case"number":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"\
enum":case"literal":case"file":case"transform":case"custom":break;default:for(const p in f){const y=Object.getOwnPropertyDescriptor(f,p);if(!y||y.get)continue;const b=y.value;if(!(!b||typeof b!="objec\
t")){if(b._zod)i(b);else if(Array.isArray(b))for(const g of b)i(g)}}}return t.delete(e),j(e,o)}function j(e,t){return t!==ce&&Pe.set(e,t===G),t}function H(e){return Y(e,new Set,!0)!==Q}function ue(e,t){
let n=e.buckets.get(t);return n||(n=new WeakMap,e.buckets.set(t,n)),n}let V;const _e=[],xe={alloc(e,t,n){const r=V;if(!r)return n;V=void 0;const o={value:n,issues:null};return r.set(t.value,o),_e.push(
o),n},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{const n=e._zod.parse,r=(o,i)=>{if(i.direction!=="backward"&&le(i,o.value))throw new Ve;return n(o,i)};e._zod.parse=r,
e._zod.run===n&&(e._zod.run=r)})},attach(e){var t;let n,r=!1,o,i;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{const s=e._zod.parse,u=(f,d)=>{if(n===void 0){const S=Y(e,new Set,!1);if(S===
Q)return e._zod.parse=s,e._zod.run===u&&(e._zod.run=s),s(f,d);S===G||r?n=!0:r=!0}const p=f.value;if(!Ie(p))return s(f,d);let y=d[se];y||(y={buckets:new WeakMap,backEdges:void 0},d[se]=y);let b;o===d?b=
i:(b=ue(y,e),o=d,i=b);const g=b.get(p);if(g)return f.value=g.value,g.issues?g.issues.length&&f.issues.push(...ze(g.issues)):(f.memo=!0,y.backEdges??(y.backEdges=new WeakSet),y.backEdges.add(g.value)),
f;V=b;const v=_e.length,z=s(f,d);V=void 0;const $=_e.length>v?_e.pop():void 0;return z instanceof Promise?z.then(S=>($&&($.issues=S.issues.length?ze(S.issues):be),S)):($&&($.issues=z.issues.length?ze(
z.issues):be),z)};e._zod.parse=u,e._zod.run===s&&(e._zod.run=u)})}};function ae(){return xe}function le(e,t){const n=e[se]?.backEdges;return n!==void 0&&Ie(t)&&n.has(t)}const L=/^[cC][0-9a-z]{6,}$/,we=/^[0-9a-z]+$/,
ye=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,M=/^[0-9a-vA-V]{20}$/,T=/^[A-Za-z0-9]{27}$/,E=/^[a-zA-Z0-9_-]{21}$/;function re(e){return new RegExp(`^[a-zA-Z0-9_-]{${e}}$`)}const B=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,
Oe=/^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/,
fe=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,de=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,
en=null,tn=null,Ke=null,mt=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,Ae=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,
nn=/^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/,Uo=/^[^\s@"]{1,64}@[^\s@]{1,255}$/u,Lo=null,
rn=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,on="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator\
}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function ht(){return new RegExp(on,"u")}const q=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
_t=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
Bo=e=>{const t=util.escapeRegex(e??":");return new RegExp(`^(?:[0-9A-F]{2}${t}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${t}){5}[0-9a-f]{2}$`)},We=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,
yt=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
gt=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,vt=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,sn=/^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/,
Te=/^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/,bt=/^https?$/,zt=/^\+[1-9]\d{6,14}$/,wt=/^\d(?:[ -]?\d){11,18}$/,cn=/^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/,
un=/^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/,Ge="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11\
)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function $t(e){return new RegExp(`^${e}$`)}const kt=$t(Ge);function Ee(e){const t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="num\
ber"?e.precision===-1?`${t}`:e.precision===0?`${t}:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function Zt(e){return new RegExp(
`^${Ee(e)}$`)}function ge(e){const t=["Z"];e.offset&&t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");const n=`${Ee({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,r=e.local?`${n}|${Ee({precision:e.
precision})}`:n;return new RegExp(`^${Ge}T(?:${r})$`)}const St=/^[\s\S]{0,}$/,an=e=>{const t=e?`[\\s\\S]{${e?.minimum??0},${e?.maximum??""}}`:"[\\s\\S]*";return new RegExp(`^${t}$`)},It=/^-?\d+n?$/,ln=/^-?\d+$/,
Ne=/^-?\d+(?:\.\d+)?$/,Pt=/^(?:true|false)$/i,fn=/^null$/i,dn=/^undefined$/i,xt=/^[^A-Z]*$/,pn=/^[^a-z]*$/,mn=/^[0-9a-fA-F]*$/;function hn(e,t){return new RegExp(`^[A-Za-z0-9+/]{${e}}${t}$`)}function Jo(e){
return new RegExp(`^[A-Za-z0-9_-]{${e}}$`)}const Vo=/^[0-9a-fA-F]{32}$/,Ko=null,Wo=null,Go=/^[0-9a-fA-F]{40}$/,_n=null,ve=null,yn=/^[0-9a-fA-F]{64}$/,gn=null,vn=null,bn=/^[0-9a-fA-F]{96}$/,He=null,oe=null,
zn=/^[0-9a-fA-F]{128}$/,wn=null,$n=null,N=m.xI("$ZodCheck",(e,t)=>{var n;e._zod??(e._zod={}),e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])}),kn=e=>{const t=e.value;return!util.nullish(t)&&t.size!==
void 0},c=e=>{const t=e.value;return!l.cl(t)&&t.length!==void 0},a={number:"number",bigint:"bigint",object:"date"},h=m.xI("$ZodCheckLessThan",(e,t)=>{N.init(e,t);const n=a[typeof t.value];e._zod.check=
r=>{(t.inclusive?r.value<=t.value:r.value<t.value)||r.issues.push({origin:a[typeof r.value]??n,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,
inst:e,continue:!t.abort})}}),_=m.xI("$ZodCheckGreaterThan",(e,t)=>{N.init(e,t);const n=a[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value>=t.value:r.value>t.value)||r.issues.push({origin:a[typeof r.
value]??n,code:"too_small",minimum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),w=m.xI("$ZodCheckMultipleOf",(e,t)=>{N.init(e,t),
e._zod.check=n=>{if(typeof n.value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof n.value=="bigint"?t.value!==BigInt(0)&&n.value%t.value===BigInt(0):l.LG(
n.value,t.value)===0)||n.issues.push({origin:typeof n.value,code:"not_multiple_of",divisor:t.value,input:n.value,inst:e,continue:!t.abort})}}),k=m.xI("$ZodCheckNumberFormat",(e,t)=>{N.init(e,t),t.format=
t.format||"float64";const n=t.format?.includes("int"),r=n?"int":"number",[o,i]=l.zH[t.format];e._zod.check=s=>{const u=s.value;if(n){if(!Number.isInteger(u)){s.issues.push({expected:r,format:t.format,
code:"invalid_type",continue:!1,input:u,inst:e});return}if(!Number.isSafeInteger(u)){u>0?s.issues.push({input:u,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe in\
teger range.",inst:e,origin:r,inclusive:!0,continue:!t.abort}):s.issues.push({input:u,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,
inclusive:!0,continue:!t.abort});return}}u<o&&s.issues.push({origin:"number",input:u,code:"too_small",minimum:o,inclusive:!0,inst:e,continue:!t.abort}),u>i&&s.issues.push({origin:"number",input:u,code:"\
too_big",maximum:i,inclusive:!0,inst:e,continue:!t.abort})}}),J=null,F=null,X=null,Ot=null,At=m.xI("$ZodCheckMaxLength",(e,t)=>{var n;N.init(e,t),(n=e._zod.def).when??(n.when=c),e._zod.check=r=>{const o=r.
value,i=o.length;if((typeof o=="string"&&i>t.maximum?l.O7(o):i)<=t.maximum)return;const u=l.Rc(o);r.issues.push({origin:u,code:"too_big",maximum:t.maximum,inclusive:!0,input:o,inst:e,continue:!t.abort})}}),
Ho=m.xI("$ZodCheckMinLength",(e,t)=>{var n;N.init(e,t),(n=e._zod.def).when??(n.when=c),e._zod.check=r=>{const o=r.value,i=o.length;if((typeof o=="string"&&i>=t.minimum&&i<t.minimum*2?l.O7(o):i)>=t.minimum)
return;const u=l.Rc(o);r.issues.push({origin:u,code:"too_small",minimum:t.minimum,inclusive:!0,input:o,inst:e,continue:!t.abort})}}),Xo=m.xI("$ZodCheckLengthEquals",(e,t)=>{var n;N.init(e,t),(n=e._zod.
def).when??(n.when=c),e._zod.check=r=>{const o=r.value,i=o.length,s=typeof o=="string"&&i>=t.length&&i<=t.length*2?l.O7(o):i;if(s===t.length)return;const u=l.Rc(o),f=s>t.length;r.issues.push({origin:u,
...f?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:r.value,inst:e,continue:!t.abort})}}),Xe=m.xI("$ZodCheckStringFormat",(e,t)=>{var n,r;N.init(e,t),
t.pattern?(n=e._zod).check??(n.check=o=>{t.pattern.lastIndex=0,!t.pattern.test(o.value)&&o.issues.push({origin:"string",code:"invalid_format",format:t.format,input:o.value,...t.pattern?{pattern:t.pattern.
toString()}:{},inst:e,continue:!t.abort})}):(r=e._zod).check??(r.check=()=>{})}),Qo=m.xI("$ZodCheckRegex",(e,t)=>{Xe.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,!t.pattern.test(n.value)&&n.issues.
push({origin:"string",code:"invalid_format",format:"regex",input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}}),Yo=m.xI("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=xt),Xe.init(
e,t)}),qo=m.xI("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=pn),Xe.init(e,t)}),ei=m.xI("$ZodCheckIncludes",(e,t)=>{N.init(e,t);const n=l.sD(t.includes),r=new RegExp(typeof t.position=="number"?`\
^.{${t.position},}${n}`:n);t.pattern=r,e._zod.check=o=>{o.value.includes(t.includes,t.position)||o.issues.push({origin:"string",code:"invalid_format",format:"includes",includes:t.includes,input:o.value,
inst:e,continue:!t.abort})}}),ti=m.xI("$ZodCheckStartsWith",(e,t)=>{N.init(e,t);const n=new RegExp(`^${l.sD(t.prefix)}.*`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.startsWith(t.prefix)||r.issues.
push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:r.value,inst:e,continue:!t.abort})}}),ni=m.xI("$ZodCheckEndsWith",(e,t)=>{N.init(e,t);const n=new RegExp(`.*${l.sD(
t.suffix)}$`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.endsWith(t.suffix)||r.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:t.suffix,input:r.value,inst:e,continue:!t.
abort})}});function Zn(e,t,n){e.issues.length&&t.issues.push(...l.lQ(n,e.issues))}const pa=null,ri=m.xI("$ZodCheckProperties",(e,t)=>{N.init(e,t),l.jD(e,Symbol.iterator,function*(){yield e});let n;e._zod.
check=r=>{if(r.value==null){r.issues.push({expected:"object",code:"invalid_type",input:r.value,inst:e});return}n??(n=Reflect.ownKeys(t.shape).map(s=>[s,t.shape[s]]));const o=r.value;let i;for(const[s,
u]of n){const f=u._zod.run({value:o[s],issues:[]},{});f instanceof Promise?(i??(i=[]),i.push(f.then(d=>Zn(d,r,s)))):Zn(f,r,s)}if(i)return Promise.all(i).then(()=>{})}}),ma=null,oi=m.xI("$ZodCheckOverw\
rite",(e,t)=>{N.init(e,t),e._zod.check=n=>{n.value=t.tx(n.value)}});class ii{constructor(t=[],n={}){this.content=[],this.indent=0,this.args=t,this.closed=n}indented(t){this.indent+=1;try{t(this)}finally{
this.indent-=1}}write(t){if(typeof t=="function"){t(this,{execution:"sync"}),t(this,{execution:"async"});return}const r=t.split(`
`).filter(s=>s),o=Math.min(...r.map(s=>s.length-s.trimStart().length)),i=r.map(s=>s.slice(o)).map(s=>" ".repeat(this.indent*2)+s);for(const s of i)this.content.push(s)}compile(){const t=Function,n=this?.
content??[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${n.join(`
`)}
};`)(...Object.values(this.closed))}}const si={major:4,minor:6,patch:7},Z=m.xI("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=si;const r=e._zod.def.checks,o=e.
_zod.traits.has("$ZodCheck")?[e,...r??[]]:r?.length?[...r]:[];for(const i of o)for(const s of i._zod.onattach)s(e);if(o.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.
run=e._zod.parse});else{const i=(u,f,d)=>{if(u.memo)return u;let p=l.QH(u),y;for(const b of f){if(b._zod.def.when){if(l.rL(u)||!b._zod.def.when(u))continue}else if(p)continue;const g=u.issues.length,v=b.
_zod.check(u);if(v instanceof Promise&&d?.async===!1)throw new m.GT;if(y||v instanceof Promise)y=(y??Promise.resolve()).then(async()=>{await v,u.issues.length!==g&&(l.d3(u.issues,g,e),p||(p=l.QH(u,g)))});else{
if(u.issues.length===g)continue;l.d3(u.issues,g,e),p||(p=l.QH(u,g))}}return y?y.then(()=>u):u},s=(u,f,d)=>{if(l.QH(u))return u.aborted=!0,u;const p=i(f,o,d);if(p instanceof Promise){if(d.async===!1)throw new m.
GT;return p.then(y=>e._zod.parse(y,d))}return e._zod.parse(p,d)};e._zod.run=(u,f)=>{if(f.skipChecks)return e._zod.parse(u,f);if(f.direction==="backward"){const p=e._zod.parse({value:u.value,issues:[]},
{...f,skipChecks:!0});return p instanceof Promise?p.then(y=>s(y,u,f)):s(p,u,f)}const d=e._zod.parse(u,f);if(d instanceof Promise){if(f.async===!1)throw new m.GT;return d.then(p=>i(p,o,f))}return i(d,o,
f)}}},{get"~standard"(){return l.jD(this,"~standard",In(this))},set"~standard"(e){l.qh(this,"~standard",e)}}),Sn=(e,t)=>e.issues.length?{issues:e.issues.map(n=>l.iR(n,t,m.$W()))}:{value:e.value};async function ci(e,t){
const n={async:!0};return Sn(await e._zod.run({value:t,issues:[]},n),n)}function In(e){return{validate:t=>{const n={async:!1};try{const r=e._zod.run({value:t,issues:[]},n);if(!(r instanceof Promise))return Sn(
r,n)}catch{}return ci(e,t)},vendor:"zod",version:1}}const Tt=m.xI("$ZodString",(e,t)=>{Z.init(e,t),e._zod.pattern=t.pattern??St,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.
value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),x=m.xI("$ZodStringFormat",(e,t)=>{Xe.init(e,t),Tt.init(e,t)}),ui=m.xI("$ZodGUID",(e,t)=>{t.pattern??(t.
pattern=fe),x.init(e,t)}),ai=m.xI("$ZodUUID",(e,t)=>{if(t.version){const r={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];if(r===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.
pattern??(t.pattern=de(r))}else t.pattern??(t.pattern=de());x.init(e,t)}),li=m.xI("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=mt),x.init(e,t)}),Pn=1,Qe=2;function xn(e){try{return typeof URL<"u"&&typeof URL.
canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function fi(e,t){return!("normalize"in t)&&!("hostname"in t)&&!("protocol"in t)?xn(e)||Qe:di(e,t)}function di(e,t){if(!t.normalize&&
t.protocol?.source===bt.source&&!/^https?:\/\//i.test(e))return Pn;try{if(typeof URL<"u"){const n=URL;if(typeof n.parse=="function")return n.parse(e)??Qe}return new URL(e)}catch{return Qe}}const pi=/[\t\n\r]/g;
function On(e){return e.replace(pi,"")}function mi(e,t){return t.lastIndex=0,t.test(e.hostname)}function hi(e,t){return t.lastIndex=0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}
const _i=m.xI("$ZodURL",(e,t)=>{x.init(e,t),e._zod.check=n=>{try{const r=n.value.trim(),o=fi(r,t);if(o===Pn){n.issues.push({code:"invalid_format",format:"url",note:"Invalid URL format",input:n.value,inst:e,
continue:!t.abort});return}if(o===Qe){n.issues.push({code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort});return}if(o===!0){n.value=On(r);return}t.hostname&&!mi(o,t.hostname)&&n.
issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:n.value,inst:e,continue:!t.abort}),t.protocol&&!hi(o,t.protocol)&&n.issues.push({code:"invalid_f\
ormat",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:n.value,inst:e,continue:!t.abort}),n.value=t.normalize?o.href:On(r);return}catch{n.issues.push({code:"invalid_format",format:"\
url",input:n.value,inst:e,continue:!t.abort})}}}),yi=m.xI("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=ht()),x.init(e,t)}),gi=m.xI("$ZodNanoID",(e,t)=>{if(t.length!==void 0&&(!Number.isInteger(t.length)||
t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?E:re(t.length)),x.init(e,t)}),vi=m.xI("$ZodCUID",(e,t)=>{t.pattern??(t.pattern=L),x.init(e,t)}),
bi=m.xI("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=we),x.init(e,t)}),zi=m.xI("$ZodULID",(e,t)=>{t.pattern??(t.pattern=ye),x.init(e,t)}),wi=m.xI("$ZodXID",(e,t)=>{t.pattern??(t.pattern=M),x.init(e,t)}),
$i=m.xI("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=T),x.init(e,t)}),ki=m.xI("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=ge(t)),x.init(e,t)}),Zi=m.xI("$ZodISODate",(e,t)=>{t.pattern??(t.pattern=kt),
x.init(e,t)}),Si=m.xI("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=Zt(t)),x.init(e,t)}),Ii=m.xI("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=B),x.init(e,t)}),Pi=m.xI("$ZodIPv4",(e,t)=>{t.pattern??(t.
pattern=q),x.init(e,t)}),xi=/^[0-9a-fA-F:.]+$/;function An(e){return xi.test(e)?xn(`http://[${e}]`):!1}const Oi=m.xI("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=_t),x.init(e,t),e._zod.check=n=>{An(n.value)||
n.issues.push({code:"invalid_format",format:"ipv6",input:n.value,inst:e,continue:!t.abort})}}),ha=null,Ai=m.xI("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=We),x.init(e,t)});function Ti(e){const t=e.split(
"/");if(t.length!==2)return!1;const[n,r]=t;if(!r)return!1;const o=Number(r);return`${o}`!==r||o<0||o>128?!1:An(n)}const Ei=m.xI("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=yt),x.init(e,t),e._zod.check=
n=>{Ti(n.value)||n.issues.push({code:"invalid_format",format:"cidrv6",input:n.value,inst:e,continue:!t.abort})}});function Tn(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(
e),!0}catch{return!1}}const En=/^[0-9a-zA-Z+/]*={0,2}$/,Ni=m.xI("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=En),x.init(e,t),e._zod.check=n=>{Tn(n.value)||n.issues.push({code:"invalid_format",format:"ba\
se64",input:n.value,inst:e,continue:!t.abort})}}),Et=/^[A-Za-z0-9_-]*$/;function Ci(e){if(!Et.test(e))return!1;const t=e.replace(/[-_]/g,r=>r==="-"?"+":"/"),n=t.padEnd(Math.ceil(t.length/4)*4,"=");return Tn(
n)}const ji=m.xI("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=Et),x.init(e,t),e._zod.check=n=>{Ci(n.value)||n.issues.push({code:"invalid_format",format:"base64url",input:n.value,inst:e,continue:!t.abort})}}),
Ri=m.xI("$ZodE164",(e,t)=>{t.pattern??(t.pattern=zt),x.init(e,t)}),Di=/[- ]/g;function Mi(e){let t=e.length,n=1,r=0;for(;t;){const o=e.charCodeAt(--t)-48;n^=1,r+=n?[0,2,4,6,8,1,3,5,7,9][o]:o}return r%
10===0}function _a(e){return regexes.creditCard.test(e)?Mi(e.replace(Di,"")):!1}const ya=null;function Fi(e){let t=0;const n=e.length;for(let r=4;r<n;r++){const o=e.charCodeAt(r);t=(o>=65?t*100+(o-55):
t*10+(o-48))%97}for(let r=0;r<4;r++){const o=e.charCodeAt(r);t=(o>=65?t*100+(o-55):t*10+(o-48))%97}return t===1}function ga(e){return regexes.iban.test(e)?Fi(e):!1}const va=null;function Ui(e,t=null){
try{const n=e.split(".");if(n.length!==3)return!1;const[r]=n;if(!r)return!1;const o=JSON.parse(atob(r));return!("typ"in o&&o?.typ!=="JWT"||!o.alg||t&&(!("alg"in o)||o.alg!==t))}catch{return!1}}const Li=m.
xI("$ZodJWT",(e,t)=>{x.init(e,t),e._zod.check=n=>{Ui(n.value,t.alg)||n.issues.push({code:"invalid_format",format:"jwt",input:n.value,inst:e,continue:!t.abort})}}),ba=null,Nn=m.xI("$ZodNumber",(e,t)=>{
Z.init(e,t),e._zod.pattern=Ne,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}const o=n.value;if(typeof o=="number"&&!Number.isNaN(o)&&Number.isFinite(o))return n;const i=typeof o==
"number"?Number.isNaN(o)?"NaN":Number.isFinite(o)?void 0:String(o):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:o,inst:e,...i?{received:i}:{}}),n}}),Bi=m.xI("$ZodNumberForm\
at",(e,t)=>{k.init(e,t),Nn.init(e,t)}),Ji=m.xI("$ZodBoolean",(e,t)=>{Z.init(e,t),e._zod.pattern=Pt,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=!!n.value}catch{}const o=n.value;return typeof o=="boole\
an"||n.issues.push({expected:"boolean",code:"invalid_type",input:o,inst:e}),n}}),Vi=m.xI("$ZodBigInt",(e,t)=>{Z.init(e,t),e._zod.pattern=It,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=BigInt(n.value)}catch{}
return typeof n.value=="bigint"||n.issues.push({expected:"bigint",code:"invalid_type",input:n.value,inst:e}),n}}),za=null,wa=null,$a=null,ka=null,Za=null,Ki=m.xI("$ZodUnknown",(e,t)=>{Z.init(e,t),e._zod.
parse=n=>n}),Wi=m.xI("$ZodNever",(e,t)=>{Z.init(e,t),e._zod.parse=(n,r)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)}),Sa=null,Gi=m.xI("$ZodDate",(e,t)=>{Z.init(e,t),
e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=new Date(n.value)}catch{}const o=n.value,i=o instanceof Date;return i&&!Number.isNaN(o.getTime())||n.issues.push({expected:"date",code:"invalid_type",input:o,
...i?{received:"Invalid Date"}:{},inst:e}),n}});function Hi(e,t){const n=l.hi(e._zod.def.checks);if(!n.length)return;const r=Math.min(...n.map(i=>i[0])),o=e._zod.parse;e._zod.parse=(i,s)=>{const u=t(i.
value);if(u>r&&!s?.skipChecks&&s?.direction!=="backward"){for(const[f,d]of l.hi(e._zod.def.checks))if(u>f&&d._zod.def.when(i)){const p=i.issues.length;return d._zod.check(i),i.issues[p].continue=!1,l.
d3(i.issues,p,e),i}}return o(i,s)}}const Xi=e=>Array.isArray(e)?e.length:-1,Ia=e=>e instanceof Map?e.size:-1,Pa=e=>e instanceof Set?e.size:-1;function Cn(e,t,n){e.issues.length&&t.issues.push(...l.lQ(
n,e.issues)),t.value[n]=e.value}const Qi=m.xI("$ZodArray",(e,t)=>{Z.init(e,t);const n=m.cr.memoizer;n?.attach(e),e._zod.parse=(r,o)=>{const i=r.value;if(!Array.isArray(i))return r.issues.push({expected:"\
array",code:"invalid_type",input:i,inst:e}),r;r.value=n?n.alloc(e,r,Array(i.length),o):Array(i.length);const s=[],u=o?.abortEarly;for(let f=0;f<i.length;f++){const d=i[f],p=t.element._zod.run({value:d,
issues:[]},o);if(p instanceof Promise)s.push(p.then(y=>Cn(y,r,f)));else if(Cn(p,r,f),u&&p.issues.length!==0&&l.QH(p))break}return s.length?Promise.all(s).then(()=>r):r},Hi(e,Xi)});function Ye(e,t,n,r,o,i){
const s=n in r,u=i==="optional";if(!(!s&&u&&o==="optional")){if(e.issues.length){if(o!==void 0&&u&&!s)return;t.issues.push(...l.lQ(n,e.issues))}if(!s&&o===void 0){e.issues.length||t.issues.push({code:"\
invalid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(s||o==="defaulted"&&!u)&&(t.value[n]=void 0):t.value[n]=e.value}}const Yi=[];function jn(e){const t=Object.keys(e.
shape),n=Object.getOwnPropertySymbols(e.shape),r=n.length?n:Yi,o=r.length?[...t,...r]:t;for(const s of o)if(!e.shape?.[s]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(
s)}": expected a Zod schema`);const i=l.NM(e.shape);return{...e,allKeys:o,symbolKeys:r,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(i)}}function Rn(e,t,n,r,o,i,s){const u=[],f=o.keySet,d=o.
catchall._zod,p=d.def.type,y=d.optin,b=d.optout;let g=0;for(const v in t){if(s&&n.issues.length!==g){if(l.QH(n,g))break;g=n.issues.length}if(f.has(v))continue;if(v==="__proto__"){p==="never"&&u.push(v);
continue}if(p==="never"){u.push(v);continue}const z=d.run({value:t[v],issues:[]},r);z instanceof Promise?e.push(z.then($=>Ye($,n,v,t,y,b))):Ye(z,n,v,t,y,b)}return u.length&&n.issues.push({code:"unreco\
gnized_keys",keys:u,input:t,inst:i,continue:!0}),e.length?Promise.all(e).then(()=>n):n}const qi=m.xI("$ZodObject",(e,t)=>{Z.init(e,t);const n=Object.getOwnPropertyDescriptor(t,"shape"),r=n?.get?n.get.
raw:t.shape??{};if(r){const d=()=>{const p={...r};return Object.defineProperty(t,"shape",{value:p}),d.raw=p,p};d.raw=r,Object.defineProperty(t,"shape",{get:d})}const o=l.PO(()=>jn(t));l.v5(e,"propValu\
es",d=>{const p=d.def.shape,y={};for(const b in p){const g=p[b]._zod;if(g.values){Object.prototype.hasOwnProperty.call(y,b)||l.Vy(y,b,new Set);for(const v of g.values)y[b].add(v);g.optin!==void 0&&y[b].
add(void 0)}}return y});const i=l.Gv,s=t.catchall;let u;const f=m.cr.memoizer;f?.attach(e),e._zod.parse=(d,p)=>{u??(u=o.value);const y=d.value;if(!i(y))return d.issues.push({expected:"object",code:"in\
valid_type",input:y,inst:e}),d;d.value=f?f.alloc(e,d,{},p):{};const b=[],g=u.shape,v=p?.abortEarly;let z=d.issues.length;for(const $ of u.allKeys){if(v&&d.issues.length!==z){if(l.QH(d,z))break;z=d.issues.
length}if($==="__proto__")continue;const S=g[$],ee=S._zod.optin,Be=S._zod.optout,Je=S._zod.run({value:y[$],issues:[]},p);Je instanceof Promise?b.push(Je.then(C=>Ye(C,d,$,y,ee,Be))):Ye(Je,d,$,y,ee,Be)}
return s?Rn(b,y,d,p,o.value,e,v===!0):b.length?Promise.all(b).then(()=>d):d}}),es=m.xI("$ZodObjectJIT",(e,t)=>{qi.init(e,t);const n=e._zod.parse,r=l.PO(()=>jn(t)),o=m.cr.memoizer,i=g=>{const v=r.value,
z=v.symbolKeys,$=new ii(["payload","ctx"],{shape:g,inst:e,memo:o,syms:z}),S=C=>`shape[${C}]._zod.run({ value: input[${C}], issues: [] }, ctx)`,ee=(C,P)=>`
          let ${C}_ab = false;
          for (let i = 0; i < ${C}.issues.length; i++) {
            const iss = ${C}.issues[i];
            iss.path = iss.path ? [${P}, ...iss.path] : [${P}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${C}_ab = true;
          }
          if (${C}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;$.write("const input = payload.value;");const Be=Object.create(null);let Je=0;for(const C of v.allKeys)Be[C]=`key_${Je++}`;$.write(o?"const newResult = memo.alloc(inst, payload, {}, ctx);":
"const newResult = {};");for(const C of v.allKeys){if(C==="__proto__")continue;const P=Be[C],te=typeof C=="symbol"?`syms[${z.indexOf(C)}]`:l.UQ(C),Qt=`${te} in input`,Mo=g[C],Yt=Mo?._zod?.optin,Fo=Yt!==
void 0,fa=Mo?._zod?.optout==="optional";if($.write(`const ${P} = ${S(te)};`),Fo&&fa){const da=Yt==="optional"?`${P}_present`:`${P}.value !== undefined || ${P}_present`;$.write(`
        const ${P}_present = ${Qt};
        if (!${P}.issues.length || ${P}_present) {
          if (${P}.issues.length) {${ee(P,te)}
          }

          if (${da}) {
            newResult[${te}] = ${P}.value;
          }
        }

      `)}else Fo?($.write(`
        if (${P}.issues.length) {${ee(P,te)}
        }
      `),Yt==="defaulted"?$.write(`newResult[${te}] = ${P}.value;`):$.write(`
        if (${P}.value !== undefined || ${Qt}) {
          newResult[${te}] = ${P}.value;
        }
      `)):$.write(`
        const ${P}_present = ${Qt};
        if (${P}.issues.length) {${ee(P,te)}
        }
        if (!${P}_present && !${P}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${te}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${P}_present) {
          newResult[${te}] = ${P}.value;
        }

      `)}return $.write("payload.value = newResult;"),$.write("return payload;"),$.compile()};let s;const u=l.Gv,f=!m.cr.jitless,d=l.hI,p=f&&d.value,y=t.catchall;let b;e._zod.parse=(g,v)=>{b??(b=r.value);
const z=g.value;return u(z)?f&&p&&v?.async===!1&&v.jitless!==!0?(s||(s=i(t.shape)),g=s(g,v),y?Rn([],z,g,v,b,e,v?.abortEarly===!0):g):n(g,v):(g.issues.push({expected:"object",code:"invalid_type",input:z,
inst:e}),g)}});function Dn(e,t,n,r){for(const i of e)if(i.issues.length===0)return t.value=i.value,t;const o=e.filter(i=>!l.QH(i));return o.length===1?(t.value=o[0].value,o[0]):(t.issues.push({code:"i\
nvalid_union",input:t.value,inst:n,errors:e.map(i=>i.issues.map(s=>l.iR(s,r,m.$W())))}),t)}const Mn=m.xI("$ZodUnion",(e,t)=>{Z.init(e,t),l.v5(e,"optin",r=>r.def.options.some(o=>o._zod.optin==="default\
ed")?"defaulted":r.def.options.some(o=>o._zod.optin!==void 0)?"optional":void 0),l.v5(e,"optout",r=>r.def.options.some(o=>o._zod.optout==="optional")?"optional":void 0),l.v5(e,"values",r=>{if(r.def.options.
every(o=>o._zod.values))return new Set(r.def.options.flatMap(o=>Array.from(o._zod.values)))}),l.v5(e,"pattern",r=>{if(r.def.options.every(o=>o._zod.pattern)){const o=r.def.options.map(i=>i._zod.pattern);
return new RegExp(`^(${o.map(i=>l.p6(i.source)).join("|")})$`)}});const n=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(r,o)=>{if(n)return n(r,o);let i=!1;const s=[];for(const u of t.options){
const f=u._zod.run({value:r.value,issues:[]},o);if(f instanceof Promise)s.push(f),i=!0;else{if(f.issues.length===0)return f;s.push(f)}}return i?Promise.all(s).then(u=>Dn(u,r,e,o)):Dn(s,r,e,o)}});function xa(e,t,n,r){
const o=[];for(let i=0;i<e.length;i++)e[i].issues.length===0&&o.push(i);return o.length===1?(t.value=e[o[0]].value,t):(o.length===0?t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:e.map(
i=>i.issues.map(s=>util.finalizeIssue(s,r,core.config())))}):t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:[],inclusive:!1,matches:o}),t)}const Oa=null;function Aa(e,t){const n=e._zod;
let r=n.bag.optionsMap;r||(r=Fn(n.def),n.bag.optionsMap=r);const o=r.get(t);if(o===null)throw new Error(`Ambiguous discriminator value "${String(t)}"`);return o}function Fn(e){const t=new Map;for(const n of e.
options){const r=n._zod.propValues?.[e.discriminator];if(!r||r.size===0)throw new Error(`Invalid discriminated union option at index "${e.options.indexOf(n)}"`);for(const o of r)if(t.has(o)){if(o!==void 0)
throw new Error(`Duplicate discriminator value "${String(o)}"`);t.set(o,null)}else t.set(o,n)}return t}const ts=m.xI("$ZodDiscriminatedUnion",(e,t)=>{t.inclusive=!1,Mn.init(e,t);const n=e._zod.parse;l.
v5(e,"propValues",o=>{const i={};let s=0;for(const u of o.def.options){const f=u._zod.propValues;if(!f||Object.keys(f).length===0)throw new Error(`Invalid discriminated union option at index "${o.def.
options.indexOf(u)}"`);f[o.def.discriminator]?.has(void 0)&&s++;for(const[d,p]of Object.entries(f)){Object.prototype.hasOwnProperty.call(i,d)||l.Vy(i,d,new Set);for(const y of p)i[d].add(y)}}return!o.
def.unionFallback&&s>1&&i[o.def.discriminator]?.delete(void 0),i}),t.options.forEach((o,i)=>{const s=l.MO(o._zod.def);if(s&&!Object.prototype.hasOwnProperty.call(s,t.discriminator))throw new Error(`In\
valid discriminated union option at index "${i}"`)});const r=l.PO(()=>Fn(t));e._zod.parse=(o,i)=>{const s=o.value;if(!l.Gv(s))return o.issues.push({code:"invalid_type",expected:"object",input:s,inst:e}),
o;const u=s?.[t.discriminator],f=r.value.get(u);return f&&(u!==void 0||i.direction!=="backward")?f._zod.run(o,i):t.unionFallback||i.direction==="backward"?n(o,i):(o.issues.push({code:"invalid_union",errors:[],
note:"No matching discriminator",discriminator:t.discriminator,options:Array.from(r.value.keys()).filter(d=>r.value.get(d)!==null),input:s,path:[t.discriminator],inst:e}),o)}}),ns=m.xI("$ZodIntersecti\
on",(e,t)=>{Z.init(e,t),e._zod.parse=(n,r)=>{const o=n.value,i=t.left._zod.run({value:o,issues:[]},r),s=t.right._zod.run({value:o,issues:[]},r);return i instanceof Promise||s instanceof Promise?Promise.
all([i,s]).then(([f,d])=>Un(n,f,d)):Un(n,i,s)}});function Nt(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(l.Qd(e)&&l.Qd(t)){const n=Object.
keys(t),r=Object.keys(e).filter(i=>n.indexOf(i)!==-1),o={...e,...t};Object.prototype.hasOwnProperty.call(o,"__proto__")&&delete o.__proto__;for(const i of r){if(i==="__proto__")continue;const s=Nt(e[i],
t[i]);if(!s.valid)return{valid:!1,mergeErrorPath:[i,...s.mergeErrorPath]};o[i]=s.data}return{valid:!0,data:o}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};
const n=[];for(let r=0;r<e.length;r++){const o=e[r],i=t[r],s=Nt(o,i);if(!s.valid)return{valid:!1,mergeErrorPath:[r,...s.mergeErrorPath]};n.push(s.data)}return{valid:!0,data:n}}return{valid:!1,mergeErrorPath:[]}}
function Un(e,t,n){const r=new Map;let o;const i=new Map,s=(d,p)=>{let y;if(d.code==="unrecognized_keys"&&!d.path?.length)o??(o=d),y=d.keys;else if(d.code==="invalid_key"&&d.origin==="record"&&d.path?.
length===1){const b=String(d.path[0]);i.has(b)||i.set(b,d),y=[b]}else return!1;for(const b of y)r.has(b)||r.set(b,{}),r.get(b)[p]=!0;return!0};for(const d of t.issues)s(d,"l")||e.issues.push(d);for(const d of n.
issues)s(d,"r")||e.issues.push(d);const u=[...r].filter(([,d])=>d.l&&d.r).map(([d])=>d);if(u.length){const d=o?u.filter(p=>o.keys.includes(p)):[];d.length&&e.issues.push({...o,keys:d});for(const p of u)
!d.includes(p)&&i.has(p)&&e.issues.push(i.get(p))}const f=Nt(t.value,n.value);if(!f.valid){if(l.QH(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(f.mergeErrorPath)}`)}
return e.value=f.data,e}const rs=m.xI("$ZodTuple",(e,t)=>{Z.init(e,t);const n=t.items,r=m.cr.memoizer;r?.attach(e),e._zod.parse=(o,i)=>{const s=o.value;if(!Array.isArray(s))return o.issues.push({input:s,
inst:e,expected:"tuple",code:"invalid_type"}),o;o.value=r?r.alloc(e,o,[],i):[];const u=[],f=Ln(n,"optin"),d=Ln(n,"optout");if(!t.rest){if(s.length<f)return o.issues.push({code:"too_small",minimum:f,inclusive:!0,
input:s,inst:e,origin:"array"}),o;s.length>n.length&&o.issues.push({code:"too_big",maximum:n.length,inclusive:!0,input:s,inst:e,origin:"array"})}const p=new Array(n.length),y=t.rest?i?.abortEarly:void 0;
let b=!1;for(let g=0;g<n.length;g++){const v=n[g]._zod.run({value:s[g],issues:[]},i);v instanceof Promise?u.push(v.then(z=>{p[g]=z})):(p[g]=v,y&&!b&&v.issues.length&&(b=l.QH(v)))}if(t.rest&&!b){let g=n.
length-1;const v=s.slice(n.length);let z=o.issues.length;for(const $ of v){if(y&&o.issues.length!==z){if(l.QH(o,z))break;z=o.issues.length}g++;const S=t.rest._zod.run({value:$,issues:[]},i);S instanceof
Promise?u.push(S.then(ee=>Bn(ee,o,g))):Bn(S,o,g)}}return u.length?Promise.all(u).then(()=>Jn(p,o,n,s,d)):Jn(p,o,n,s,d)}});function Ln(e,t){for(let n=e.length-1;n>=0;n--)if(!(t==="optin"?e[n]._zod.optin!==
void 0:e[n]._zod.optout==="optional"))return n+1;return 0}function Bn(e,t,n){e.issues.length&&t.issues.push(...l.lQ(n,e.issues)),t.value[n]=e.value}function Jn(e,t,n,r,o){for(let i=0;i<n.length;i++){const s=e[i],
u=i<r.length;if(!u&&i>=o&&n[i]._zod.optin==="optional"){t.value.length=i;break}if(s.issues.length){if(!u&&i>=o){t.value.length=i;break}t.issues.push(...l.lQ(i,s.issues))}t.value[i]=s.value}for(let i=t.
value.length-1;i>=r.length&&(n[i]._zod.optout==="optional"&&t.value[i]===void 0);i--)t.value.length=i;return t}const os=m.xI("$ZodRecord",(e,t)=>{Z.init(e,t);const n=m.cr.memoizer;n?.attach(e),e._zod.
parse=(r,o)=>{const i=r.value;if(!l.Qd(i))return r.issues.push({expected:"record",code:"invalid_type",input:i,inst:e}),r;const s=[],u=t.keyType._zod.values;if(u&&!t.partial){r.value=n?n.alloc(e,r,{},o):
{};const f=new Set;for(const p of u)if(typeof p=="string"||typeof p=="number"||typeof p=="symbol"){if(f.add(typeof p=="number"?p.toString():p),p==="__proto__")continue;const y=t.keyType._zod.run({value:p,
issues:[]},o);if(y instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(y.issues.length){r.issues.push({code:"invalid_key",origin:"record",issues:y.issues.map(
v=>l.iR(v,o,m.$W())),input:p,path:[p],inst:e});continue}const b=y.value;if(b==="__proto__")continue;const g=t.valueType._zod.run({value:i[p],issues:[]},o);g instanceof Promise?s.push(g.then(v=>{v.issues.
length&&r.issues.push(...l.lQ(p,v.issues)),r.value[b]=v.value})):(g.issues.length&&r.issues.push(...l.lQ(p,g.issues)),r.value[b]=g.value)}let d;for(const p in i)if(!f.has(p))if(t.mode==="loose"){if(p===
"__proto__")continue;r.value[p]=i[p]}else d=d??[],d.push(p);d&&d.length>0&&r.issues.push({code:"unrecognized_keys",input:i,inst:e,keys:d,continue:!0})}else{r.value=n?n.alloc(e,r,{},o):{};let f;for(const d of Reflect.
ownKeys(i)){if(d==="__proto__"||!Object.prototype.propertyIsEnumerable.call(i,d))continue;let p=t.keyType._zod.run({value:d,issues:[]},o);if(p instanceof Promise)throw new Error("Async schemas not sup\
ported in object keys currently");if(typeof d=="string"&&Ne.test(d)&&p.issues.length){const v=t.keyType._zod.run({value:Number(d),issues:[]},o);if(v instanceof Promise)throw new Error("Async schemas n\
ot supported in object keys currently");v.issues.length===0&&(p=v)}if(p.issues.length){t.mode==="loose"?r.value[d]=i[d]:u?(f=f??[],f.push(d)):r.issues.push({code:"invalid_key",origin:"record",issues:p.
issues.map(v=>l.iR(v,o,m.$W())),input:d,path:[d],inst:e});continue}const b=p.value;if(b==="__proto__")continue;const g=t.valueType._zod.run({value:i[d],issues:[]},o);g instanceof Promise?s.push(g.then(
v=>{v.issues.length&&r.issues.push(...l.lQ(d,v.issues)),r.value[b]=v.value})):(g.issues.length&&r.issues.push(...l.lQ(d,g.issues)),r.value[b]=g.value)}f&&f.length>0&&r.issues.push({code:"unrecognized_\
keys",input:i,inst:e,keys:f,continue:!0})}return s.length?Promise.all(s).then(()=>r):r}}),Ta=null;function Ea(e,t,n,r,o,i,s){e.issues.length&&(util.propertyKeyTypes.has(typeof r)?n.issues.push(...util.
prefixIssues(r,e.issues)):n.issues.push({code:"invalid_key",origin:"map",input:o,inst:i,issues:e.issues.map(u=>util.finalizeIssue(u,s,core.config()))})),t.issues.length&&(util.propertyKeyTypes.has(typeof r)?
n.issues.push(...util.prefixIssues(r,t.issues)):n.issues.push({origin:"map",code:"invalid_element",input:o,inst:i,key:r,issues:t.issues.map(u=>util.finalizeIssue(u,s,core.config()))})),n.value.set(e.value,
t.value)}const Na=null;function Ca(e,t){e.issues.length&&t.issues.push(...e.issues),t.value.add(e.value)}const is=m.xI("$ZodEnum",(e,t)=>{Z.init(e,t);const n=l.w5(t.entries),r=new Set(n);e._zod.values=
r,l.v5(e,"pattern",o=>{const i=l.w5(o.def.entries).filter(s=>l.qQ.has(typeof s));return new RegExp(i.length?`^(${i.map(s=>l.sD(s.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(o,i)=>{const s=o.
value;return r.has(s)||o.issues.push({code:"invalid_value",values:n,input:s,inst:e}),o}}),ss=m.xI("$ZodLiteral",(e,t)=>{Z.init(e,t);const n=new Set(t.values);e._zod.values=n,l.v5(e,"pattern",r=>{const o=r.
def.values;return new RegExp(o.length?`^(${o.map(i=>typeof i=="string"?l.sD(i):i?l.sD(i.toString()):String(i)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{const i=r.value;return n.has(i)||r.issues.
push({code:"invalid_value",values:t.values,input:i,inst:e}),r}}),ja=null,cs=m.xI("$ZodTransform",(e,t)=>{Z.init(e,t),e._zod.optin="optional",m.cr.memoizer?.guard(e),e._zod.parse=(n,r)=>{if(r.direction===
"backward")throw new m.cV(e.constructor.name);const o=t.transform(n.value,n);if(r.async)return(o instanceof Promise?o:Promise.resolve(o)).then(s=>(n.value=s,n));if(o instanceof Promise)throw new m.GT;
return n.value=o,n}});function Vn(e,t){return e.value=t.issues.length?void 0:t.value,e}const Kn=m.xI("$ZodOptional",(e,t)=>{Z.init(e,t),l.v5(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defa\
ulted":"optional"),e._zod.optout="optional",l.v5(e,"values",n=>{const r=n.def.innerType._zod.values;return r?new Set([...r,void 0]):void 0}),l.v5(e,"pattern",n=>{const r=n.def.innerType._zod.pattern;return r?
new RegExp(`^(${l.p6(r.source)})?$`):void 0}),e._zod.parse=(n,r)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;const o=t.innerType._zod.run({value:n.value,issues:[]},r);return o instanceof
Promise?o.then(i=>Vn(n,i)):Vn(n,o)}return t.innerType._zod.run(n,r)}}),us=m.xI("$ZodExactOptional",(e,t)=>{Kn.init(e,t),l.v5(e,"values",n=>n.def.innerType._zod.values),l.v5(e,"pattern",n=>n.def.innerType.
_zod.pattern),e._zod.parse=(n,r)=>t.innerType._zod.run(n,r)}),as=m.xI("$ZodNullable",(e,t)=>{Z.init(e,t),l.v5(e,"optin",n=>n.def.innerType._zod.optin),l.v5(e,"optout",n=>n.def.innerType._zod.optout),l.
v5(e,"pattern",n=>{const r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${l.p6(r.source)}|null)$`):void 0}),l.v5(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,
null]):void 0),e._zod.parse=(n,r)=>n.value===null?n:t.innerType._zod.run(n,r)}),ls=m.xI("$ZodDefault",(e,t)=>{Z.init(e,t),e._zod.optin="defaulted",l.v5(e,"values",n=>n.def.innerType._zod.values),e._zod.
parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);if(n.value===void 0)return n.value=t.defaultValue,n;const o=t.innerType._zod.run(n,r);return o instanceof Promise?o.then(i=>Wn(
i,t)):Wn(o,t)}});function Wn(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}const fs=m.xI("$ZodPrefault",(e,t)=>{Z.init(e,t),e._zod.optin="defaulted",l.v5(e,"values",n=>n.def.innerType._zod.
values),e._zod.parse=(n,r)=>(r.direction==="backward"||n.value===void 0&&(n.value=t.defaultValue),t.innerType._zod.run(n,r))}),ds=m.xI("$ZodNonOptional",(e,t)=>{Z.init(e,t),l.v5(e,"values",n=>{const r=n.
def.innerType._zod.values;return r?new Set([...r].filter(o=>o!==void 0)):void 0}),e._zod.parse=(n,r)=>{const o=t.innerType._zod.run(n,r);return o instanceof Promise?o.then(i=>Gn(i,e)):Gn(o,e)}});function Gn(e,t){
return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:t}),e}const Ra=null;function Hn(e,t,n,r){return t.issues.length?(e.value=n.catchValue(
{...t,value:e.value,error:{issues:t.issues.map(o=>l.iR(o,r,m.$W()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}const ps=m.xI("$ZodCatch",(e,t)=>{Z.init(e,t),l.v5(e,"optin",n=>n.def.innerType.
_zod.optin==="defaulted"?"defaulted":"optional"),l.v5(e,"optout",n=>n.def.innerType._zod.optout),l.v5(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.
innerType._zod.run(n,r);const o=t.innerType._zod.run({value:n.value,issues:[]},r);return o instanceof Promise?o.then(i=>Hn(n,i,t,r)):Hn(n,o,t,r)}}),Da=null,Xn=m.xI("$ZodPipe",(e,t)=>{Z.init(e,t),l.v5(
e,"values",n=>n.def.in._zod.values),l.v5(e,"optin",n=>n.def.in._zod.optin),l.v5(e,"optout",n=>n.def.out._zod.optout),l.v5(e,"propValues",n=>n.def.in._zod.propValues),e._zod.parse=(n,r)=>{if(r.direction===
"backward"){const i=t.out._zod.run(n,r);return i instanceof Promise?i.then(s=>qe(s,t.in,r)):qe(i,t.in,r)}const o=t.in._zod.run(n,r);return o instanceof Promise?o.then(i=>qe(i,t.out,r)):qe(o,t.out,r)}});
function qe(e,t,n){return e.issues.some(r=>r.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}const Ma=null;function Fa(e,t,n){if(e.issues.length)return e.aborted=
!0,e;if((n.direction||"forward")==="forward"){const o=t.transform(e.value,e);return o instanceof Promise?o.then(i=>et(e,i,t.out,n)):et(e,o,t.out,n)}else{const o=t.reverseTransform(e.value,e);return o instanceof
Promise?o.then(i=>et(e,i,t.in,n)):et(e,o,t.in,n)}}function et(e,t,n,r){return e.issues.length?(e.aborted=!0,e):n._zod.run({value:t,issues:e.issues},r)}const ms=m.xI("$ZodPreprocess",(e,t)=>{Xn.init(e,
t)}),hs=m.xI("$ZodReadonly",(e,t)=>{Z.init(e,t),l.v5(e,"propValues",n=>n.def.innerType._zod.propValues),l.v5(e,"values",n=>n.def.innerType._zod.values),l.v5(e,"optin",n=>n.def.innerType?._zod?.optin),
l.v5(e,"optout",n=>n.def.innerType?._zod?.optout),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);const o=t.innerType._zod.run(n,r);return o instanceof Promise?o.then(
Qn):Qn(o)}});function Qn(e){return e.memo||(e.value=Object.freeze(e.value)),e}function _s(e){const t=e._zod.def;let n=t.pattern,r=!!t.format?.includes("int"),o,i;for(const u of t.checks??[]){const f=u.
_zod.def;f.pattern&&(n=f.pattern),r||(r=!!f.format?.includes("int"));const d=f.minimum??f.length,p=f.maximum??f.length;d!==void 0&&(o===void 0||d>o)&&(o=d),p!==void 0&&(i===void 0||p<i)&&(i=p)}if(n)return n.
source;if(o!==void 0&&i!==void 0&&o>i)return"(?!)";if(o!==void 0||i!==void 0)return regexes.string({minimum:o,maximum:i}).source;const s=e._zod.pattern;return(r&&s===regexes.number?regexes.integer:s)?.
source}function Yn(e){const t=e._zod.def,n=e._zod.pattern?.source,r=t.innerType??e._zod.innerType;if(r){const o=r._zod.pattern?.source,i=Yn(r);return n&&o&&i&&i!==o?n.replace(util.cleanRegex(o),()=>util.
cleanRegex(i)):n}if(t.options){const o=t.options.map(Yn);if(o.every(Boolean))return`^(${o.map(i=>util.cleanRegex(i)).join("|")})$`}return _s(e)}const Ua=null,La=null,Ba=null,Ja=null,ys=m.xI("$ZodCusto\
m",(e,t)=>{N.init(e,t),Z.init(e,t),e._zod.parse=(n,r)=>n,e._zod.check=n=>{const r=n.value,o=t.fn(r);if(o instanceof Promise)return o.then(i=>qn(i,n,r,e));qn(o,n,r,e)}});function qn(e,t,n,r){if(!e){const o={
code:"custom",input:n,inst:r,path:[...r._zod.def.path??[]],continue:!r._zod.def.abort};r._zod.def.params&&(o.params=r._zod.def.params),t.issues.push(l.sn(o))}}var er;const Va=null,Ka=null;class gs{constructor(){
this._map=new WeakMap,this._idmap=new Map}add(t,...n){const r=n[0];return this._map.set(t,r),r&&typeof r=="object"&&"id"in r&&this._idmap.set(r.id,t),this}clear(){return this._map=new WeakMap,this._idmap=
new Map,this}remove(t){const n=this._map.get(t);return n&&typeof n=="object"&&"id"in n&&this._idmap.delete(n.id),this._map.delete(t),this}get(t){const n=t._zod.parent;if(n){const r={...this.get(n)??{}};
delete r.id;const o={...r,...this._map.get(t)};return Object.keys(o).length?o:void 0}return this._map.get(t)}has(t){return this._map.has(t)}}function vs(){return new gs}(er=globalThis).__zod_globalRegistry??
(er.__zod_globalRegistry=vs());const ie=globalThis.__zod_globalRegistry;function tt(e){return e.checks&&(e.checks=[...e.checks]),e}function bs(e,t){return new e(tt({type:"string",...l.A2(t)}))}function Wa(e,t){
return new e(tt({type:"string",coerce:!0,...util.normalizeParams(t)}))}function zs(e,t){return new e({type:"string",format:"email",check:"string_format",abort:!1,...l.A2(t)})}function ws(e,t){return new e(
{type:"string",format:"guid",check:"string_format",abort:!1,...l.A2(t)})}function $s(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...l.A2(t)})}function ks(e,t){return new e(
{type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...l.A2(t)})}function Zs(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...l.A2(t)})}
function Ss(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...l.A2(t)})}function Is(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,
...l.A2(t)})}function Ps(e,t){return new e({type:"string",format:"emoji",check:"string_format",abort:!1,...l.A2(t)})}function xs(e,t){return new e({type:"string",format:"nanoid",check:"string_format",
abort:!1,...l.A2(t)})}function Os(e,t){return new e({type:"string",format:"cuid",check:"string_format",abort:!1,...l.A2(t)})}function As(e,t){return new e({type:"string",format:"cuid2",check:"string_f\
ormat",abort:!1,...l.A2(t)})}function Ts(e,t){return new e({type:"string",format:"ulid",check:"string_format",abort:!1,...l.A2(t)})}function Es(e,t){return new e({type:"string",format:"xid",check:"str\
ing_format",abort:!1,...l.A2(t)})}function Ns(e,t){return new e({type:"string",format:"ksuid",check:"string_format",abort:!1,...l.A2(t)})}function Cs(e,t){return new e({type:"string",format:"ipv4",check:"\
string_format",abort:!1,...l.A2(t)})}function js(e,t){return new e({type:"string",format:"ipv6",check:"string_format",abort:!1,...l.A2(t)})}function Ga(e,t){return new e({type:"string",format:"mac",check:"\
string_format",abort:!1,...util.normalizeParams(t)})}function Rs(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...l.A2(t)})}function Ds(e,t){return new e({type:"strin\
g",format:"cidrv6",check:"string_format",abort:!1,...l.A2(t)})}function Ms(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...l.A2(t)})}function Fs(e,t){return new e({type:"\
string",format:"base64url",check:"string_format",abort:!1,...l.A2(t)})}function Us(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...l.A2(t)})}function Ha(e,t){return new e(
{type:"string",format:"credit_card",check:"string_format",abort:!1,...util.normalizeParams(t)})}function Xa(e,t){return new e({type:"string",format:"iban",check:"string_format",abort:!1,...util.normalizeParams(
t)})}function Ls(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...l.A2(t)})}const Qa={Any:null,Minute:-1,Second:0,Millisecond:3,Microsecond:6};function Bs(e,t){return new e(
{type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...l.A2(t)})}function Js(e,t){return new e({type:"string",format:"date",check:"string_format",...l.A2(t)})}function Vs(e,t){
return new e({type:"string",format:"time",check:"string_format",precision:null,...l.A2(t)})}function Ks(e,t){return new e({type:"string",format:"duration",check:"string_format",...l.A2(t)})}function Ws(e,t){
return new e(tt({type:"number",checks:[],...l.A2(t)}))}function Ya(e,t){return new e(tt({type:"number",coerce:!0,checks:[],...util.normalizeParams(t)}))}function Gs(e,t){return new e({type:"number",check:"\
number_format",abort:!1,format:"safeint",...l.A2(t)})}function qa(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"float32",...util.normalizeParams(t)})}function el(e,t){return new e(
{type:"number",check:"number_format",abort:!1,format:"float64",...util.normalizeParams(t)})}function tl(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"int32",...util.normalizeParams(
t)})}function nl(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"uint32",...util.normalizeParams(t)})}function Hs(e,t){return new e({type:"boolean",...l.A2(t)})}function rl(e,t){
return new e({type:"boolean",coerce:!0,...util.normalizeParams(t)})}function ol(e,t){return new e({type:"bigint",...util.normalizeParams(t)})}function il(e,t){return new e({type:"bigint",coerce:!0,...util.
normalizeParams(t)})}function sl(e,t){return new e({type:"bigint",check:"bigint_format",abort:!1,format:"int64",...util.normalizeParams(t)})}function cl(e,t){return new e({type:"bigint",check:"bigint_\
format",abort:!1,format:"uint64",...util.normalizeParams(t)})}function ul(e,t){return new e({type:"symbol",...util.normalizeParams(t)})}function al(e,t){return new e({type:"undefined",...util.normalizeParams(
t)})}function ll(e,t){return new e({type:"null",...util.normalizeParams(t)})}function fl(e){return new e({type:"any"})}function Xs(e){return new e({type:"unknown"})}function Qs(e,t){return new e({type:"\
never",...l.A2(t)})}function dl(e,t){return new e({type:"void",...util.normalizeParams(t)})}function pl(e,t){return new e({type:"date",...util.normalizeParams(t)})}function ml(e,t){return new e({type:"\
date",coerce:!0,...util.normalizeParams(t)})}function hl(e,t){return new e({type:"nan",...util.normalizeParams(t)})}function Ce(e,t){return new h({check:"less_than",...l.A2(t),value:e,inclusive:!1})}function pe(e,t){
return new h({check:"less_than",...l.A2(t),value:e,inclusive:!0})}function je(e,t){return new _({check:"greater_than",...l.A2(t),value:e,inclusive:!1})}function me(e,t){return new _({check:"greater_th\
an",...l.A2(t),value:e,inclusive:!0})}function _l(e){return je(0,e)}function yl(e){return Ce(0,e)}function gl(e){return pe(0,e)}function vl(e){return me(0,e)}function Ct(e,t){return new w({check:"mult\
iple_of",...l.A2(t),value:e})}function bl(e,t){return new checks.$ZodCheckMaxSize({check:"max_size",...util.normalizeParams(t),maximum:e})}function zl(e,t){return new checks.$ZodCheckMinSize({check:"m\
in_size",...util.normalizeParams(t),minimum:e})}function wl(e,t){return new checks.$ZodCheckSizeEquals({check:"size_equals",...util.normalizeParams(t),size:e})}function tr(e,t){return new At({check:"m\
ax_length",...l.A2(t),maximum:e})}function nt(e,t){return new Ho({check:"min_length",...l.A2(t),minimum:e})}function nr(e,t){return new Xo({check:"length_equals",...l.A2(t),length:e})}function Ys(e,t){
return new Qo({check:"string_format",format:"regex",...l.A2(t),pattern:e})}function qs(e){return new Yo({check:"string_format",format:"lowercase",...l.A2(e)})}function ec(e){return new qo({check:"stri\
ng_format",format:"uppercase",...l.A2(e)})}function tc(e,t){return new ei({check:"string_format",format:"includes",...l.A2(t),includes:e})}function nc(e,t){return new ti({check:"string_format",format:"\
starts_with",...l.A2(t),prefix:e})}function rc(e,t){return new ni({check:"string_format",format:"ends_with",...l.A2(t),suffix:e})}function $l(e,t,n){return new checks.$ZodCheckProperty({check:"propert\
y",property:e,schema:t,...util.normalizeParams(n)})}function oc(e,t){return new ri({check:"properties",shape:e,...l.A2(t)})}function kl(e,t){return new checks.$ZodCheckMimeType({check:"mime_type",mime:e,
...util.normalizeParams(t)})}function $e(e){return new oi({check:"overwrite",tx:e})}function ic(e){return $e(t=>t.normalize(e))}function sc(){return $e(e=>e.trim())}function cc(){return $e(e=>e.toLowerCase())}
function uc(){return $e(e=>e.toUpperCase())}function ac(){return $e(e=>l.Yv(e))}function lc(e,t,n){return new e({type:"array",element:t,...l.A2(n)})}function Zl(e,t,n){return new e({type:"union",options:t,
...util.normalizeParams(n)})}function Sl(e,t,n){return new e({type:"union",options:t,inclusive:!1,...util.normalizeParams(n)})}function Il(e,t,n,r){return new e({type:"union",options:n,discriminator:t,
...util.normalizeParams(r)})}function Pl(e,t,n){return new e({type:"intersection",left:t,right:n})}function xl(e,t,n,r){const o=n instanceof schemas.$ZodType,i=o?r:n,s=o?n:null;return new e({type:"tup\
le",items:t,rest:s,...util.normalizeParams(i)})}function Ol(e,t,n,r){return new e({type:"record",keyType:t,valueType:n,...util.normalizeParams(r)})}function Al(e,t,n,r){return new e({type:"map",keyType:t,
valueType:n,...util.normalizeParams(r)})}function Tl(e,t,n){return new e({type:"set",valueType:t,...util.normalizeParams(n)})}function El(e,t,n){const r=Array.isArray(t)?Object.fromEntries(t.map(o=>[o,
o])):t;return new e({type:"enum",entries:r,...util.normalizeParams(n)})}function Nl(e,t,n){return new e({type:"enum",entries:t,...util.normalizeParams(n)})}function Cl(e,t,n){return new e({type:"liter\
al",values:Array.isArray(t)?t:[t],...util.normalizeParams(n)})}function jl(e,t){return new e({type:"file",...util.normalizeParams(t)})}function Rl(e,t){return new e({type:"transform",transform:t})}function Dl(e,t){
return new e({type:"optional",innerType:t})}function Ml(e,t){return new e({type:"nullable",innerType:t})}function Fl(e,t,n){return new e({type:"default",innerType:t,get defaultValue(){return typeof n==
"function"?n():util.shallowClone(n)}})}function Ul(e,t,n){return new e({type:"nonoptional",innerType:t,...util.normalizeParams(n)})}function Ll(e,t){return new e({type:"success",innerType:t})}function Bl(e,t,n){
return new e({type:"catch",innerType:t,catchValue:typeof n=="function"?n:util.constantCatch(n)})}function Jl(e,t,n){return new e({type:"pipe",in:t,out:n})}function Vl(e,t){return new e({type:"readonly",
innerType:t})}function Kl(e,t,n){return new e({type:"template_literal",parts:t,...util.normalizeParams(n)})}function Wl(e,t){return new e({type:"lazy",getter:t})}function Gl(e,t){return new e({type:"p\
romise",innerType:t})}function Hl(e,t,n){const r=util.normalizeParams(n);return r.abort??(r.abort=!0),new e({type:"custom",check:"custom",fn:t,...r})}function fc(e,t,n){return new e({type:"custom",check:"\
custom",fn:t,...l.A2(n)})}function dc(e,t){const n=pc(r=>(r.addIssue=o=>{if(typeof o=="string")r.issues.push(l.sn(o,r.value,n._zod.def));else{const i=o;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),
"input"in i||(i.input=r.value),i.inst??(i.inst=n),i.continue??(i.continue=!n._zod.def.abort),r.issues.push(l.sn(i))}},e(r.value,r)),t);return n}function pc(e,t){const n=new N({check:"custom",...l.A2(t)});
return n._zod.check=e,n}function mc(e){const t=new N({check:"describe"});return t._zod.onattach=[n=>{const r=ie.get(n)??{};ie.add(n,{...r,description:e})}],t._zod.check=()=>{},t}function hc(e){const t=new N(
{check:"meta"});return t._zod.onattach=[n=>{const r=ie.get(n)??{};ie.add(n,{...r,...e})}],t._zod.check=()=>{},t}function Xl(e,t){const n=util.normalizeParams(t);let r=n.truthy??["true","1","yes","on",
"y","enabled"],o=n.falsy??["false","0","no","off","n","disabled"];n.case!=="sensitive"&&(r=r.map(g=>typeof g=="string"?g.toLowerCase():g),o=o.map(g=>typeof g=="string"?g.toLowerCase():g));const i=new Set(
r),s=new Set(o),u=e.Codec??schemas.$ZodCodec,f=e.Boolean??schemas.$ZodBoolean,d=e.String??schemas.$ZodString,p=new d({type:"string",error:n.error}),y=new f({type:"boolean",error:n.error}),b=new u({type:"\
pipe",in:p,out:y,transform:((g,v)=>{let z=g;return n.case!=="sensitive"&&(z=z.toLowerCase()),i.has(z)?!0:s.has(z)?!1:(v.issues.push({code:"invalid_value",expected:"stringbool",values:[...i,...s],input:v.
value,inst:b,continue:!1}),{})}),reverseTransform:((g,v)=>g===!0?r[0]||"true":o[0]||"false"),error:n.error});return b._zod.bag.truthy=r,b._zod.bag.falsy=o,b._zod.bag.case=n.case??"insensitive",b}function Ql(e,t,n,r={}){
const o=util.normalizeParams(r),i={check:"string_format",type:"string",format:t,fn:typeof n=="function"?n:u=>n.test(u),...o};return n instanceof RegExp&&(i.pattern=n),new e(i)}function Re(e,...t){for(const n of t)
for(const r of Reflect.ownKeys(n))Object.prototype.propertyIsEnumerable.call(n,r)&&(0,l.Vy)(e,r,n[r]);return e}function rr(e){let t=e?.target??"draft-2020-12";return t==="draft-4"&&(t="draft-04"),t===
"draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??ie,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.io??"output",counter:0,
seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}function D(e,t,n,r,o){
const i=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:r.path,message:o}):t.unrepresentable;if(i==="any")return!1;if(i===void 0||i==="throw")throw new Error(o);return Object.
assign(n,i),!0}function O(e,t,n={path:[],schemaPath:[]}){var r;const o=e._zod.def,i=t.seen.get(e);if(i)return i.count++,n.schemaPath.includes(e)&&(i.cycle=n.path),i.schema;const s={schema:{},count:1,cycle:void 0,
path:n.path};t.seen.set(e,s),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;const u=e._zod.toJSONSchema?.();if(u)s.schema=u;else{const p={...n,schemaPath:[...n.schemaPath,e],path:n.path};if(e.
_zod.processJSONSchema)e._zod.processJSONSchema(t,s.schema,p);else{const b=s.schema,g=t.processors[o.type];if(!g)throw new Error(`[toJSONSchema]: Non-representable type encountered: ${o.type}`);g(e,t,
b,p)}const y=e._zod.parent;y&&(s.ref||(s.ref=y),O(y,t,p),t.seen.get(y).isParent=!0)}const f=t.metadataRegistry.get(e);return f&&Re(s.schema,f),t.io==="input"&&U(e)&&(delete s.schema.examples,delete s.
schema.default),t.io==="input"&&"_prefault"in s.schema&&((r=s.schema).default??(r.default=s.schema._prefault)),delete s.schema._prefault,t.seen.get(e).schema}function or(e){return e.replace(/~/g,"~0").
replace(/\//g,"~1")}function ir(e,t){const n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===e.external)return;const r=new Map;
for(const s of e.seen.entries()){const u=e.metadataRegistry.get(s[0])?.id;if(u){const f=r.get(u);if(f&&f!==s[0])throw new Error(`Duplicate schema id "${u}" detected during JSON Schema conversion. Two \
different schemas cannot share the same id when converted together.`);r.set(u,s[0])}}const o=s=>{const u=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){const y=e.external.registry.get(
s[0])?.id,b=e.external.uri??(v=>v);if(y)return{ref:b(y)};const g=s[1].defId??s[1].schema.id??`schema${e.counter++}`;return s[1].defId=g,{defId:g,ref:`${b("__shared")}#/${u}/${or(g)}`}}const f="#",d=`${f}\
/${u}/`;if(s[1]===n&&!s[1].schema.id)return{ref:f};const p=s[1].schema.id??`__schema${e.counter++}`;return{defId:p,ref:d+or(p)}},i=s=>{if(s[1].schema.$ref)return;const u=s[1],{ref:f,defId:d}=o(s);u.def=
{...u.schema},d&&(u.defId=d);const p=u.schema;for(const y in p)delete p[y];p.$ref=f};if(e.cycles==="throw")for(const s of e.seen.entries()){const u=s[1];if(u.cycle)throw new Error(`Cycle detected: #/${u.
cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(const s of e.seen.entries()){const u=s[1];if(t===s[0]){i(s);continue}if(e.external){const d=e.external.registry.get(
s[0])?.id;if(t!==s[0]&&d){i(s);continue}}if(e.metadataRegistry.get(s[0])?.id){i(s);continue}if(u.cycle){i(s);continue}u.count>1&&e.reused==="ref"&&i(s)}e.external&&(e.sharedDefsExtractedFor=e.external)}
function sr(e){const t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;const n=[];for(const r of t){if(!r||typeof r!="object")return;sr(r);const o=Object.keys(r);if(o.length!==1||o[0]!==
"type")return;const i=r.type;for(const s of Array.isArray(i)?i:[i]){if(typeof s!="string")return;n.includes(s)||n.push(s)}}delete e.anyOf,e.type=n.length===1?n[0]:n}const cr=new Set(["type","propertie\
s","required","additionalProperties"]),ur=["oneOf","anyOf"];function ar(e){const t=e.additionalProperties;return t===void 0||t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function jt(e){
const t=[];for(const i of e){if(typeof i!="object"||i.type!=="object")return null;for(const s in i)if(!cr.has(s))return null;t.push(i)}const n={},r=new Set;for(const i of t){for(const s in i.properties){
if(Object.prototype.hasOwnProperty.call(n,s))continue;const u=[];for(const d of t){const p=d.properties?.[s]??ar(d);p!=null&&(u.some(y=>JSON.stringify(y)===JSON.stringify(p))||u.push(p))}const f=u.length===
1?u[0]:jt(u)??{allOf:u};(0,l.Vy)(n,s,f)}for(const s of i.required??[])r.add(s)}const o={type:"object",properties:n};if(r.size&&(o.required=[...r]),t.every(i=>i.additionalProperties===!1))o.additionalProperties=
!1;else{const i=[];for(const s of t){const u=ar(s);u&&!i.some(f=>JSON.stringify(f)===JSON.stringify(u))&&i.push(u)}i.length===1?o.additionalProperties=i[0]:i.length>1&&(o.additionalProperties={allOf:i})}
return o}function _c(e){const t=e.allOf;if(!Array.isArray(t)||t.length<2)return;for(const o of cr)if(o in e)return;const n=t.filter(o=>ur.some(i=>Array.isArray(o[i])));let r=null;if(!n.length)r=jt(t);else{
const o=n[0],i=ur.find(f=>Array.isArray(o[f]));if(Object.keys(o).length!==1)return;const s=t.filter(f=>f!==o),u=o[i].map(f=>jt([...s,f]));if(u.some(f=>!f))return;r={[i]:u}}r&&(delete e.allOf,Re(e,r))}
function lr(e,t){const n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");const r=u=>{const f=e.seen.get(u);if(f.ref===null)return;const d=f.def??f.schema,p={...d},y=f.
ref;if(f.ref=null,y){r(y);const g=e.seen.get(y),v=g.schema;if(v.$ref&&(e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(d.allOf=d.allOf??[],d.allOf.push(v)):Re(d,v),Re(d,p),u._zod.
parent===y)for(const $ in d)$==="$ref"||$==="allOf"||$ in p||delete d[$];if(v.$ref&&g.def)for(const $ in d)$==="$ref"||$==="allOf"||$ in g.def&&JSON.stringify(d[$])===JSON.stringify(g.def[$])&&delete d[$]}
const b=u._zod.parent;if(b&&b!==y){r(b);const g=e.seen.get(b);if(g?.schema.$ref&&(d.$ref=g.schema.$ref,g.def))for(const v in d)v==="$ref"||v==="allOf"||v in g.def&&JSON.stringify(d[v])===JSON.stringify(
g.def[v])&&delete d[v]}e.override({zodSchema:u,jsonSchema:d,path:f.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(const u of[...e.seen.entries()].reverse())r(u[0]);if(e.target!=="op\
enapi-3.0")for(const u of e.seen.entries())sr(u[1].def??u[1].schema);for(const u of e.deferred)u();if(e.intersections.length){const u=new Map;for(const f of e.seen.values())for(const d of[f.schema,f.def]){
const p=d?.allOf;if(!Array.isArray(p))continue;const y=u.get(p);y?y.push(d):u.set(p,[d])}for(const f of e.intersections)for(const d of u.get(f)??[])_c(d)}}const o={};if(e.target==="draft-2020-12"?o.$schema=
"https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?o.$schema="http://json-schema.org/draft-07/schema#":e.target==="draft-04"?o.$schema="http://json-schema.org/draft-04/schema#":e.target,
e.external?.uri){const u=e.external.registry.get(t)?.id;if(!u)throw new Error("Schema is missing an `id` property");o.$id=e.external.uri(u)}Re(o,n.defId?n.schema:n.def??n.schema);const i=e.metadataRegistry.
get(t)?.id;i!==void 0&&o.id===i&&delete o.id;const s=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(const u of e.seen.entries()){const f=u[1];f.def&&f.defId&&(f.def.id===f.defId&&
delete f.def.id,(0,l.Vy)(s,f.defId,f.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(s).length>0&&(e.target==="draft-2020-12"?o.$defs=s:o.definitions=s);try{const u=JSON.parse(
JSON.stringify(o));return Object.defineProperty(u,"~standard",{value:{...t["~standard"],jsonSchema:{input:rt(t,"input",e.processors),output:rt(t,"output",e.processors)}},enumerable:!1,writable:!1}),u}catch{
throw new Error("Error converting schema to JSON.")}}function U(e,t){const n=t??{seen:new Set};if(n.seen.has(e))return!1;n.seen.add(e);const r=e._zod.def;if(r.type==="transform")return!0;if(r.type==="\
array")return U(r.element,n);if(r.type==="set")return U(r.valueType,n);if(r.type==="lazy")return U(r.getter(),n);if(r.type==="promise"||r.type==="optional"||r.type==="nonoptional"||r.type==="nullable"||
r.type==="readonly"||r.type==="default"||r.type==="prefault"||r.type==="catch")return U(r.innerType,n);if(r.type==="intersection")return U(r.left,n)||U(r.right,n);if(r.type==="record"||r.type==="map")
return U(r.keyType,n)||U(r.valueType,n);if(r.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:U(r.in,n)||U(r.out,n);if(r.type==="object"){for(const o in r.shape)if(U(r.shape[o],n))return!0;return!1}
if(r.type==="union"){for(const o of r.options)if(U(o,n))return!0;return!1}if(r.type==="tuple"){for(const o of r.items)if(U(o,n))return!0;return!!(r.rest&&U(r.rest,n))}return!1}const yc=(e,t={})=>n=>{const r=rr(
{...n,processors:t});return O(e,r),ir(r,e),lr(r,e)},rt=(e,t,n={})=>r=>{const{libraryOptions:o,target:i}=r??{},s=rr({...o??{},target:i,io:t,processors:n});return O(e,s),ir(s,e),lr(s,e)},ke=(e,t,n)=>{(e[t]===
void 0||n>e[t])&&(e[t]=n)},Ze=(e,t,n)=>{(e[t]===void 0||n<e[t])&&(e[t]=n)},fr=(e,t)=>{ke(e,"minimum",t),Ze(e,"maximum",t)},dr=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.includes(t)||e.multipleOf.
push(t)},pr=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},mr=(e,t)=>{e.mime=e.mime?e.mime.filter(n=>t.includes(n)):[...t]},hr=(e,t)=>{e.format=t,t.includes("int")&&(e.isInt=!0)},_r=(e,t)=>ke(
e,"minimum",t.minimum),yr=(e,t)=>Ze(e,"maximum",t.maximum),gr=e=>(t,n)=>{hr(t,n.format);const[r,o]=e[n.format];ke(t,"minimum",r),Ze(t,"maximum",o)},gc={greater_than:(e,t)=>ke(e,t.inclusive?"minimum":"\
exclusiveMinimum",t.value),less_than:(e,t)=>Ze(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>dr(e,t.value),number_format:gr(l.zH),bigint_format:gr(l.NR),min_length:_r,max_length:yr,
length_equals:(e,t)=>fr(e,t.length),min_size:_r,max_size:yr,size_equals:(e,t)=>fr(e,t.size),string_format:(e,t)=>{hr(e,t.format),t.pattern&&pr(e,t.pattern),(t.format==="base64"||t.format==="base64url")&&
(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>mr(e,t.mime)};function R(e){const t={},n=e._zod.def,r=e._zod.traits.has("$ZodCheck")?[e,...n.checks??[]]:n.
checks??[];for(const i of r)gc[i._zod.def.check]?.(t,i._zod.def);const o=e._zod.bag;o.minimum!==void 0&&ke(t,"minimum",o.minimum),o.exclusiveMinimum!==void 0&&ke(t,"exclusiveMinimum",o.exclusiveMinimum),
o.maximum!==void 0&&Ze(t,"maximum",o.maximum),o.exclusiveMaximum!==void 0&&Ze(t,"exclusiveMaximum",o.exclusiveMaximum),o.multipleOf!==void 0&&dr(t,o.multipleOf),o.format!==void 0&&(t.format??(t.format=
o.format),o.format.includes("int")&&(t.isInt=!0)),o.mime&&mr(t,o.mime);for(const i of o.patterns??[])pr(t,i);return t}const vc={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
bc=new Map([[En,gt],[Et,vt]]),vr=e=>bc.get(e)??e,br=(e,t,n,r)=>{const o=n;o.type="string";const{minimum:i,maximum:s,format:u,patterns:f,contentEncoding:d,laxFormat:p}=R(e);if(typeof i=="number"&&(o.minLength=
i),typeof s=="number"&&(o.maxLength=s),u&&(o.format=vc[u]??u,o.format===""&&delete o.format,(u==="time"||p)&&delete o.format),d&&(o.contentEncoding=d),f&&f.size>0){const y=[...f].map(vr);y.length===1?
o.pattern=y[0].source:y.length>1&&(o.allOf=[...y.map(b=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:b.source}))])}},zr=(e,t,n,r)=>{const o=n,
{minimum:i,maximum:s,multipleOf:u,exclusiveMaximum:f,exclusiveMinimum:d,isInt:p}=R(e);o.type=p?"integer":"number";const y=typeof d=="number"&&d>=(i??Number.NEGATIVE_INFINITY),b=typeof f=="number"&&f<=
(s??Number.POSITIVE_INFINITY),g=t.target==="draft-04"||t.target==="openapi-3.0";if(y?g?(o.minimum=d,o.exclusiveMinimum=!0):o.exclusiveMinimum=d:typeof i=="number"&&(o.minimum=i),b?g?(o.maximum=f,o.exclusiveMaximum=
!0):o.exclusiveMaximum=f:typeof s=="number"&&(o.maximum=s),u){const v=new Set;for(const S of u)Number.isFinite(S)&&S!==0?v.add(Math.abs(S)):D(e,t,o,r,`A multipleOf divisor of ${S} cannot be represente\
d in JSON Schema`);const[z,...$]=v;z!==void 0&&(o.multipleOf=z),$.length&&(o.allOf=[...o.allOf??[],...$.map(S=>({multipleOf:S}))])}},wr=(e,t,n,r)=>{n.type="boolean"},$r=(e,t,n,r)=>{D(e,t,n,r,"BigInt c\
annot be represented in JSON Schema")},zc=(e,t,n,r)=>{D(e,t,n,r,"Symbols cannot be represented in JSON Schema")},wc=(e,t,n,r)=>{t.target==="openapi-3.0"?(n.type="string",n.nullable=!0,n.enum=[null]):n.
type="null"},$c=(e,t,n,r)=>{D(e,t,n,r,"Undefined cannot be represented in JSON Schema")},kc=(e,t,n,r)=>{D(e,t,n,r,"Void cannot be represented in JSON Schema")},kr=(e,t,n,r)=>{n.not={}},Zc=(e,t,n,r)=>{},
Zr=(e,t,n,r)=>{},Sr=(e,t,n,r)=>{D(e,t,n,r,"Date cannot be represented in JSON Schema")},Ir=(e,t,n,r)=>{const o=e._zod.def,i=(0,l.w5)(o.entries);if(i.length===0){n.not={};return}i.every(s=>typeof s=="n\
umber")&&(n.type="number"),i.every(s=>typeof s=="string")&&(n.type="string"),n.enum=i},Pr=(e,t,n,r)=>{const o=e._zod.def;if(o.values.length===0){n.not={};return}const i=[];for(const s of o.values)if(s===
void 0){if(D(e,t,n,r,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof s=="bigint"){if(D(e,t,n,r,"BigInt literals cannot be represented in JSON Schema"))return;i.push(Number(
s))}else i.push(s);if(i.length!==0)if(i.length===1){const s=i[0];n.type=s===null?"null":typeof s,t.target==="draft-04"||t.target==="openapi-3.0"?n.enum=[s]:n.const=s}else i.every(s=>typeof s=="number")&&
(n.type="number"),i.every(s=>typeof s=="string")&&(n.type="string"),i.every(s=>typeof s=="boolean")&&(n.type="boolean"),i.every(s=>s===null)&&(n.type="null"),n.enum=i},Sc=(e,t,n,r)=>{D(e,t,n,r,"NaN ca\
nnot be represented in JSON Schema")},Ic=(e,t,n,r)=>{const o=n,i=e._zod.pattern;if(!i)throw new Error("Pattern not found in template literal");o.type="string",o.pattern=i.source},Pc=(e,t,n,r)=>{const o=n;
o.type="string",o.format="binary",o.contentEncoding="binary";const{minimum:i,maximum:s,mime:u}=R(e);i!==void 0&&(o.minLength=i),s!==void 0&&(o.maxLength=s),u&&(u.length===0?o.not={}:u.length===1?o.contentMediaType=
u[0]:o.anyOf=u.map(f=>({contentMediaType:f})))},xc=(e,t,n,r)=>{n.type="boolean"},xr=(e,t,n,r)=>{D(e,t,n,r,"Custom types cannot be represented in JSON Schema")},Oc=(e,t,n,r)=>{D(e,t,n,r,"Function types\
 cannot be represented in JSON Schema")},Or=(e,t,n,r)=>{D(e,t,n,r,"Transforms cannot be represented in JSON Schema")},Ac=(e,t,n,r)=>{D(e,t,n,r,"Map cannot be represented in JSON Schema")},Tc=(e,t,n,r)=>{
D(e,t,n,r,"Set cannot be represented in JSON Schema")},Ar=(e,t,n,r)=>{const o=n,i=e._zod.def,{minimum:s,maximum:u}=R(e);typeof s=="number"&&(o.minItems=s),typeof u=="number"&&(o.maxItems=u),o.type="ar\
ray",o.items=O(i.element,t,{...r,path:[...r.path,"items"]})};function De(e){const t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?De(t.out):t.type==="catch"?De(t.innerType):
e._zod.optin}const Tr=(e,t,n,r)=>{const o=n,i=e._zod.def,s=i.shape;if(Object.getOwnPropertySymbols(s).length&&D(e,t,o,r,"Symbol keys cannot be represented in JSON Schema"))return;o.type="object",o.properties=
{};for(const d in s)(0,l.Vy)(o.properties,d,O(s[d],t,{...r,path:[...r.path,"properties",d]}));const f=[];for(const d of Object.keys(s)){const p=i.shape[d];(t.io==="input"?De(p)===void 0:p._zod.optout===
void 0)&&f.push(d)}f.length>0&&(o.required=f),i.catchall?._zod.def.type==="never"?o.additionalProperties=!1:i.catchall?i.catchall&&(o.additionalProperties=O(i.catchall,t,{...r,path:[...r.path,"additio\
nalProperties"]})):t.io==="output"&&(o.additionalProperties=!1)},Er=(e,t,n,r)=>{const o=e._zod.def,i=o.inclusive===!1,s=o.options.map((u,f)=>O(u,t,{...r,path:[...r.path,i?"oneOf":"anyOf",f]}));i?n.oneOf=
s:n.anyOf=s},Nr=(e,t,n,r)=>{const o=e._zod.def,i=O(o.left,t,{...r,path:[...r.path,"allOf",0]}),s=O(o.right,t,{...r,path:[...r.path,"allOf",1]}),u=d=>"allOf"in d&&Object.keys(d).length===1,f=[...u(i)?i.
allOf:[i],...u(s)?s.allOf:[s]];n.allOf=f,t.intersections.push(f)},Cr=(e,t,n,r)=>{const o=n,i=e._zod.def;o.type="array";const s=t.target==="draft-2020-12"?"prefixItems":"items",u=t.target==="draft-2020\
-12"||t.target==="openapi-3.0"?"items":"additionalItems",f=i.items.map((z,$)=>O(z,t,{...r,path:[...r.path,s,$]})),d=i.rest?O(i.rest,t,{...r,path:[...r.path,u,...t.target==="openapi-3.0"?[i.items.length]:
[]]}):null;let p=i.items.length;for(;p>0;){const z=i.items[p-1];if(!(t.io==="input"?De(z)!==void 0:z._zod.optout==="optional"))break;p--}const y=i.items.length,b=!i.rest;t.target==="draft-2020-12"?(o.
prefixItems=f,b?o.items=!1:d&&(o.items=d),p>0&&(o.minItems=p),b&&(o.maxItems=y)):t.target==="openapi-3.0"?(o.items={anyOf:f},d&&o.items.anyOf.push(d),p>0&&(o.minItems=p),b&&(o.maxItems=y)):(o.items=f,
b?o.additionalItems=!1:d&&(o.additionalItems=d),p>0&&(o.minItems=p),b&&(o.maxItems=y));const{minimum:g,maximum:v}=R(e);typeof g=="number"&&(o.minItems=g),typeof v=="number"&&(o.maxItems=v)};function Rt(e,t,n){
if(t.$ref){if(n.has(t))return t;n.add(t);const v=e.get(t)?.def;if(!v)return t;const z=Rt(e,v,n);return z===v?t:z}for(const v of["anyOf","oneOf"]){const z=t[v];if(!Array.isArray(z))continue;const $=z.map(
S=>Rt(e,S,n));$.some((S,ee)=>S!==z[ee])&&(t={...t,[v]:$})}const r=Array.isArray(t.type)?t.type:[t.type],o=!r.includes("string")&&r.some(v=>v==="number"||v==="integer"),i=t.enum??(t.const!==void 0?[t.const]:
void 0);if(!o&&!i?.some(v=>typeof v=="number"))return t;const{minimum:s,maximum:u,exclusiveMinimum:f,exclusiveMaximum:d,multipleOf:p,format:y,id:b,...g}=t;return g.enum?g.enum=g.enum.map(v=>typeof v==
"number"?String(v):v):typeof g.const=="number"&&(g.const=String(g.const)),o&&(g.type="string",i||(g.pattern=(r.includes("number")?Ne:ln).source)),g}const Dt=new WeakMap;function Ec(e){const t=new Map;
for(const r of e.seen.values())r.def&&!t.has(r.schema)&&t.set(r.schema,r);const n=new Map;for(const r of Dt.get(e)??[]){const o=e.seen.get(r),i=(o?.def??o?.schema)?.propertyNames;if(!i||i===!0||n.has(
i))continue;const s=Rt(t,i,new Set);s!==i&&n.set(i,s)}if(n.size)for(const r of e.seen.values())for(const o of[r.schema,r.def]){const i=o&&n.get(o.propertyNames);i&&(o.propertyNames=i)}}const jr=(e,t,n,r)=>{
const o=n,i=e._zod.def;o.type="object";const s=i.keyType,u=R(s).patterns;if(i.mode==="loose"&&u&&u.size>0){const p=O(i.valueType,t,{...r,path:[...r.path,"patternProperties","*"]});o.patternProperties=
{};for(const y of u)(0,l.Vy)(o.patternProperties,vr(y).source,p)}else{if(t.target==="draft-07"||t.target==="draft-2020-12"){o.propertyNames=O(i.keyType,t,{...r,path:[...r.path,"propertyNames"]});let p=Dt.
get(t);p||(p=[],Dt.set(t,p),t.deferred.push(()=>Ec(t))),p.push(e)}o.additionalProperties=O(i.valueType,t,{...r,path:[...r.path,"additionalProperties"]})}const f=s._zod.values,d=t.io==="input"&&De(i.valueType)!==
void 0;if(f&&!i.partial&&!d){const p=[...f].filter(y=>typeof y=="string"||typeof y=="number");p.length>0&&(o.required=p.map(String))}},Rr=(e,t,n,r)=>{const o=e._zod.def,i=O(o.innerType,t,r),s=t.seen.get(
e);t.target==="openapi-3.0"?(s.ref=o.innerType,n.nullable=!0):n.anyOf=[i,{type:"null"}]},Dr=(e,t,n,r)=>{const o=e._zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType},Mt=Symbol();function Mr(e,t,n,r,o){
let i=!1;const s=JSON.stringify(e,(u,f)=>typeof f!="bigint"?f:(i=!0,null));return i?(D(t,n,r,o,"BigInt defaults cannot be represented in JSON Schema"),Mt):JSON.parse(s)}const Fr=(e,t,n,r)=>{const o=e.
_zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType;const s=Mr(o.defaultValue,e,t,n,r);s!==Mt&&(n.default=s)},Ur=(e,t,n,r)=>{const o=e._zod.def;O(o.innerType,t,r);const i=t.seen.get(e);
if(i.ref=o.innerType,t.io!=="input")return;const s=Mr(o.defaultValue,e,t,n,r);s!==Mt&&(n._prefault=s)},Lr=(e,t,n,r)=>{const o=e._zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType;let s;
try{s=o.catchValue(void 0)}catch{D(e,t,n,r,"Dynamic catch values are not supported in JSON Schema");return}n.default=s},Br=(e,t,n,r)=>{const o=e._zod.def,i=o.in._zod.traits.has("$ZodTransform"),s=t.io===
"input"?i?o.out:o.in:o.out;O(s,t,r);const u=t.seen.get(e);u.ref=s},Jr=(e,t,n,r)=>{const o=e._zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType,n.readOnly=!0},Nc=(e,t,n,r)=>{const o=e.
_zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType},Ft=(e,t,n,r)=>{const o=e._zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType},Vr={string:br,number:zr,boolean:wr,bigint:$r,
symbol:zc,null:wc,undefined:$c,void:kc,never:kr,any:Zc,unknown:Zr,date:Sr,enum:Ir,literal:Pr,nan:Sc,template_literal:Ic,file:Pc,success:xc,custom:xr,function:Oc,transform:Or,map:Ac,set:Tc,array:Ar,object:Tr,
union:Er,intersection:Nr,tuple:Cr,record:jr,nullable:Rr,nonoptional:Dr,default:Fr,prefault:Ur,catch:Lr,pipe:Br,readonly:Jr,promise:Nc,optional:Ft,lazy:(e,t,n,r)=>{const o=e._zod.innerType;O(o,t,r);const i=t.
seen.get(e);i.ref=o}};function ql(e,t){if("_idmap"in e){const r=e,o=initializeContext({...t,processors:Vr}),i={};for(const f of r._idmap.entries()){const[d,p]=f;processSchema(p,o)}const s={},u={registry:r,
uri:t?.uri,defs:i};o.external=u;for(const f of r._idmap.entries()){const[d,p]=f;extractDefs(o,p),assignProp(s,d,finalize(o,p))}if(Object.keys(i).length>0){const f=o.target==="draft-2020-12"?"$defs":"d\
efinitions";s.__shared={[f]:i}}return{schemas:s}}const n=initializeContext({...t,processors:Vr});return processSchema(e,n),extractDefs(n,e),finalize(n,e)}const Cc=()=>{const e={string:{unit:"character\
s",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function t(i){return e[i]??null}const n={
regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"\
ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"\
base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},r={nan:"NaN"};function o(i,s){
return i==="number"&&typeof s=="number"&&!Number.isFinite(s)?String(s):r[i]??i}return i=>{switch(i.code){case"invalid_type":{const s=o(i.expected),u=l.GW(i.input),f=o(u,i.input);return`Invalid input: \
expected ${s}, received ${f}`}case"invalid_value":return i.values.length===1?`Invalid input: expected ${l.B7(i.values[0])}`:`Invalid option: expected one of ${l.jw(i.values,"|")}`;case"too_big":{const s=i.
exact?"exactly ":i.inclusive?"<=":"<",u=t(i.origin);return u?`Too big: expected ${i.origin??"value"} to have ${s}${i.maximum.toString()} ${u.unit??"elements"}`:`Too big: expected ${i.origin??"value"} \
to be ${s}${i.maximum.toString()}`}case"too_small":{const s=i.exact?"exactly ":i.inclusive?">=":">",u=t(i.origin);return u?`Too small: expected ${i.origin} to have ${s}${i.minimum.toString()} ${u.unit}`:
`Too small: expected ${i.origin} to be ${s}${i.minimum.toString()}`}case"invalid_format":{const s=i;return s.format==="starts_with"?`Invalid string: must start with "${s.prefix}"`:s.format==="ends_wit\
h"?`Invalid string: must end with "${s.suffix}"`:s.format==="includes"?`Invalid string: must include "${s.includes}"`:s.format==="regex"?`Invalid string: must match pattern ${s.pattern}`:`Invalid ${n[s.
format]??i.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${i.divisor}`;case"unrecognized_keys":return`Unrecognized key${i.keys.length>1?"s":""}: ${l.jw(i.keys,", ")}`;case"\
invalid_key":return`Invalid key in ${i.origin}`;case"invalid_union":return i.options&&Array.isArray(i.options)&&i.options.length>0?`Invalid discriminator value. Expected ${i.options.map(u=>`'${u}'`).join(
" | ")}`:i.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${i.origin}`;default:return"Invalid input"}}};function jc(){return{
localeError:Cc()}}function Rc(){const e=this._zod;return e.message??(e.message=JSON.stringify(e.def,l.k8,2)),e.message}function Dc(e){this._zod.message=e}const Mc={get:Rc,set:Dc,enumerable:!0,configurable:!0},
Ut={value:void 0,enumerable:!1},Kr=new WeakSet([Object.prototype,Error.prototype]),Wr=(e,t)=>{e.name="$ZodError",Ut.value=t,Object.defineProperty(e,"issues",Ut),Ut.value=void 0,Object.defineProperty(e,
"message",Mc);const n=Object.getPrototypeOf(e);Kr.has(n)||(Kr.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){const r=()=>this.message;return Object.defineProperty(this,
"toString",{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0})}}))},Fc=(0,m.xI)("$ZodError",Wr),K=(0,m.xI)("$ZodError",Wr,void 0,
{Parent:Error});function Uc(e,t,n){return Object.prototype.hasOwnProperty.call(e,t)||(t==="__proto__"?Object.defineProperty(e,t,{value:n(),writable:!0,enumerable:!0,configurable:!0}):e[t]=n()),e[t]}function Lc(e,t=n=>n.
message){const n={},r=[];for(const o of e.issues)o.path.length>0?Uc(n,o.path[0],()=>[]).push(t(o)):r.push(t(o));return{formErrors:r,fieldErrors:n}}function Bc(e,t=n=>n.message){const n={_errors:[]},r=(o,i=[])=>{
for(const s of o.issues)if(s.code==="invalid_union"&&s.errors.length)s.errors.map(u=>r({issues:u},[...i,...s.path]));else if(s.code==="invalid_key")r({issues:s.issues},[...i,...s.path]);else if(s.code===
"invalid_element")r({issues:s.issues},[...i,...s.path]);else{const u=[...i,...s.path];if(u.length===0)n._errors.push(t(s));else{let f=n,d=0;for(;d<u.length;){const p=u[d],y=d===u.length-1;if(p==="_err\
ors"){y&&f._errors.push(t(s)),d++;continue}Object.prototype.hasOwnProperty.call(f,p)||Object.defineProperty(f,p,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});const b=f[p];y&&b._errors.
push(t(s)),f=b,d++}}}};return r(e),n}function ef(e,t=n=>n.message){const n={errors:[]},r=(o,i=[])=>{var s;for(const u of o.issues)if(u.code==="invalid_union"&&u.errors.length)u.errors.map(f=>r({issues:f},
[...i,...u.path]));else if(u.code==="invalid_key")r({issues:u.issues},[...i,...u.path]);else if(u.code==="invalid_element")r({issues:u.issues},[...i,...u.path]);else{const f=[...i,...u.path];if(f.length===
0){n.errors.push(t(u));continue}let d=n,p=0;for(;p<f.length;){const y=f[p],b=p===f.length-1;typeof y=="string"?(d.properties??(d.properties={}),Object.prototype.hasOwnProperty.call(d.properties,y)||Object.
defineProperty(d.properties,y,{value:{errors:[]},enumerable:!0,writable:!0,configurable:!0}),d=d.properties[y]):(d.items??(d.items=[]),(s=d.items)[y]??(s[y]={errors:[]}),d=d.items[y]),b&&d.errors.push(
t(u)),p++}}};return r(e),n}function Jc(e){const t=[],n=e.map(r=>typeof r=="object"?r.key:r);for(const r of n)typeof r=="number"?t.push(`[${r}]`):typeof r=="symbol"?t.push(`[${JSON.stringify(String(r))}\
]`):/[^\w$]/.test(r)?t.push(`[${JSON.stringify(r)}]`):(t.length&&t.push("."),t.push(r));return t.join("")}function tf(e){const t=[],n=[...e.issues].sort((r,o)=>(r.path??[]).length-(o.path??[]).length);
for(const r of n)t.push(`\u2716 ${r.message}`),r.path?.length&&t.push(`  \u2192 at ${Jc(r.path)}`);return t.join(`
`)}function ot(e,t){return{callee:t?.callee??e,Err:t?.Err}}const it=e=>{const t=(n,r,o,i)=>{const s=o?{...o,async:!1}:{async:!1},u=n._zod.run({value:r,issues:[]},s);if(u instanceof Promise)throw new m.
GT;if(u.issues.length){const f=new(i?.Err??e)(u.issues.map(d=>l.iR(d,s,m.$W())));throw l.gx(f,i?.callee??t),f}return u.value};return t},nf=it(K),st=e=>{const t=async(n,r,o,i)=>{const s=o?{...o,async:!0}:
{async:!0};let u=n._zod.run({value:r,issues:[]},s);if(u instanceof Promise&&(u=await u),u.issues.length){const f=new(i?.Err??e)(u.issues.map(d=>l.iR(d,s,m.$W())));throw l.gx(f,i?.callee??t),f}return u.
value};return t},rf=st(K),ct=e=>(t,n,r)=>{const o=r?{...r,async:!1}:{async:!1},i=t._zod.run({value:n,issues:[]},o);if(i instanceof Promise)throw new m.GT;return i.issues.length?Gr(e,i.issues,o):{success:!0,
data:i.value}},of=ct(K);function Gr(e,t,n){let r;return{success:!1,get error(){return r||(r=new e(t.map(o=>l.iR(o,n,m.$W()))),t=void 0,n=void 0),r},set error(o){r=o,t=void 0,n=void 0}}}const ut=e=>async(t,n,r)=>{
const o=r?{...r,async:!0}:{async:!0};let i=t._zod.run({value:n,issues:[]},o);return i instanceof Promise&&(i=await i),i.issues.length?Gr(e,i.issues,o):{success:!0,data:i.value}},sf=ut(K),Vc=Symbol.for(
"zod.compile.invalid"),Kc=Symbol.for("zod.compile.fallback"),Wc=((e,t,n)=>{const r=e._zod.bag.validator;if(r!==void 0){if(r(t)!==Vc)return!0;if(r.definite===!0&&n===void 0)return!1}return Gc(e,t,n)});
function Gc(e,t,n){const r=n?{...n,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},o=e._zod.bag.fallbackRun;let i;if(o?(r[Kc]=!0,i=o({value:t,issues:[]},r)):i=e._zod.run({value:t,issues:[]},r),i instanceof
Promise)throw new m.GT;return i.issues.length===0}const Hc=async(e,t,n)=>{const r=n?{...n,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0};let o=e._zod.run({value:t,issues:[]},r);return o instanceof Promise&&
(o=await o),o.issues.length===0},Hr=e=>{const t=it(e),n=(r,o,i,s)=>{const u=i?{...i,direction:"backward"}:{direction:"backward"};return t(r,o,u,ot(n,s))};return n},cf=Hr(K),Xr=e=>{const t=it(e),n=(r,o,i,s)=>t(
r,o,i,ot(n,s));return n},uf=Xr(K),Qr=e=>{const t=st(e),n=async(r,o,i,s)=>{const u=i?{...i,direction:"backward"}:{direction:"backward"};return await t(r,o,u,ot(n,s))};return n},af=Qr(K),Yr=e=>{const t=st(
e),n=async(r,o,i,s)=>await t(r,o,i,ot(n,s));return n},lf=Yr(K),qr=e=>(t,n,r)=>{const o=r?{...r,direction:"backward"}:{direction:"backward"};return ct(e)(t,n,o)},ff=qr(K),eo=e=>(t,n,r)=>ct(e)(t,n,r),df=eo(
K),to=e=>async(t,n,r)=>{const o=r?{...r,direction:"backward"}:{direction:"backward"};return ut(e)(t,n,o)},pf=to(K),no=e=>async(t,n,r)=>ut(e)(t,n,r),mf=no(K),ro=new WeakSet([Object.prototype,Error.prototype]);
function at(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){const r=n(this);return Object.defineProperty(this,t,{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(
this,t,{value:r,configurable:!0,writable:!0})}})}const Xc=(e,t)=>{Fc.init(e,t),e.name="ZodError";const n=Object.getPrototypeOf(e);ro.has(n)||(ro.add(n),at(n,"format",r=>o=>Bc(r,o)),at(n,"flatten",r=>o=>Lc(
r,o)),at(n,"addIssue",r=>o=>{r.issues.push(o),r.message=JSON.stringify(r.issues,l.k8,2)}),at(n,"addIssues",r=>o=>{r.issues.push(...o),r.message=JSON.stringify(r.issues,l.k8,2)}),Object.defineProperty(
n,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},hf=null,W=m.xI("ZodError",Xc,void 0,{Parent:Error}),Qc=it(W),Yc=st(W),qc=ct(W),eu=ut(W),tu=Hr(W),nu=Xr(W),ru=Qr(W),ou=Yr(
W),iu=qr(W),su=eo(W),cu=to(W),uu=no(W);function au(){m.cr.localeError||m.$W(jc())}function Me(){m.cr.memoizer||m.$W({memoizer:ae()})}const I=m.xI("ZodType",(e,t)=>(au(),Z.init(e,t),e.def=t,e.type=t.type,
e),{check(...e){const t=this.def;return this.clone(l.zM(t,{checks:[...t.checks??[],...e.map(n=>typeof n=="function"?{_zod:{check:n,def:{check:"custom"},onattach:[]}}:n)]}),{parent:!0})},with(...e){return this.
check(...e)},clone(e,t){return l.o8(this,e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(ca(e,t))},superRefine(e,t){return this.check(ua(e,t))},overwrite(e){
return this.check($e(e))},optional(){return Wt(this)},exactOptional(){return Lu(this)},nullable(){return Gt(this)},nullish(){return Wt(Gt(this))},nonoptional(e){return Gu(this,e)},array(){return ft(this)},
or(e){return Jt([this,e])},and(e){return Nu(this,e)},transform(e){return Do(this,No(e))},default(e){return Vu(this,e)},prefault(e){return Wu(this,e)},catch(e){return Qu(this,e)},pipe(e){return Do(this,
e)},readonly(){return ta(this)},describe(e){const t=this.clone();return ie.add(t,{description:e}),t},meta(...e){if(e.length===0)return ie.get(this);const t=this.clone();return ie.add(t,e[0]),t},isOptional(){
return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return l.jD(this,"~standard",{...In(this),
jsonSchema:{input:rt(this,"input"),output:rt(this,"output")}})},set"~standard"(e){l.qh(this,"~standard",e)},parse:function e(t,n){return Qc(this,t,n,{callee:e})},parseAsync:async function e(t,n){return await Yc(
this,t,n,{callee:e})},safeParse(e,t){return qc(this,e,t)},async safeParseAsync(e,t){return eu(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){l.qh(this,"spa",e)},validate(e,t){return Wc(this,
e,t)},validateAsync(e,t){return Hc(this,e,t)},encode:function e(t,n){return tu(this,t,n,{callee:e})},decode:function e(t,n){return nu(this,t,n,{callee:e})},encodeAsync:async function e(t,n){return await ru(
this,t,n,{callee:e})},decodeAsync:async function e(t,n){return await ou(this,t,n,{callee:e})},safeEncode(e,t){return iu(this,e,t)},safeDecode(e,t){return su(this,e,t)},async safeEncodeAsync(e,t){return cu(
this,e,t)},async safeDecodeAsync(e,t){return uu(this,e,t)},toJSONSchema(e){return yc(this,{})(e)},get description(){return ie.get(this)?.description},get _def(){return this._zod.def}}),oo=m.xI("_ZodSt\
ring",(e,t)=>{Tt.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>br(e,n,r,o)},l.un({format:e=>R(e).format??null,minLength:e=>R(e).minimum??null,maxLength:e=>R(e).maximum??null},{regex(...e){return this.
check(Ys(...e))},includes(...e){return this.check(tc(...e))},startsWith(...e){return this.check(nc(...e))},endsWith(...e){return this.check(rc(...e))},min(...e){return this.check(nt(...e))},max(...e){
return this.check(tr(...e))},length(...e){return this.check(nr(...e))},nonempty(...e){return this.check(nt(1,...e))},lowercase(e){return this.check(qs(e))},uppercase(e){return this.check(ec(e))},trim(){
return this.check(sc())},normalize(...e){return this.check(ic(...e))},toLowerCase(){return this.check(cc())},toUpperCase(){return this.check(uc())},slugify(){return this.check(ac())}})),io=m.xI("ZodSt\
ring",(e,t)=>{Tt.init(e,t),oo.init(e,t)},{email(e){return this.check(zs(so,e))},url(e){return this.check(Is(Lt,e))},jwt(e){return this.check(Ls($o,e))},emoji(e){return this.check(Ps(uo,e))},guid(e){return this.
check(ws(co,e))},uuid(e){return this.check($s(he,e))},uuidv4(e){return this.check(ks(he,e))},uuidv6(e){return this.check(Zs(he,e))},uuidv7(e){return this.check(Ss(he,e))},nanoid(e){return this.check(xs(
ao,e))},cuid(e){return this.check(Os(lo,e))},cuid2(e){return this.check(As(fo,e))},ulid(e){return this.check(Ts(po,e))},base64(e){return this.check(Ms(bo,e))},base64url(e){return this.check(Fs(zo,e))},
xid(e){return this.check(Es(mo,e))},ksuid(e){return this.check(Ns(ho,e))},ipv4(e){return this.check(Cs(_o,e))},ipv6(e){return this.check(js(yo,e))},cidrv4(e){return this.check(Rs(go,e))},cidrv6(e){return this.
check(Ds(vo,e))},e164(e){return this.check(Us(wo,e))},datetime(e){return this.check(Bs(lu,e))},date(e){return this.check(Js(fu,e))},time(e){return this.check(Vs(du,e))},duration(e){return this.check(Ks(
pu,e))}});function lt(e){return bs(io,e)}const A=m.xI("ZodStringFormat",(e,t)=>{x.init(e,t),oo.init(e,t)}),lu=m.xI("ZodISODateTime",(e,t)=>{ki.init(e,t),A.init(e,t)}),fu=m.xI("ZodISODate",(e,t)=>{Zi.init(
e,t),A.init(e,t)}),du=m.xI("ZodISOTime",(e,t)=>{Si.init(e,t),A.init(e,t)}),pu=m.xI("ZodISODuration",(e,t)=>{Ii.init(e,t),A.init(e,t)}),so=m.xI("ZodEmail",(e,t)=>{li.init(e,t),A.init(e,t)});function _f(e){
return core._email(so,e)}const co=m.xI("ZodGUID",(e,t)=>{ui.init(e,t),A.init(e,t)});function yf(e){return core._guid(co,e)}const he=m.xI("ZodUUID",(e,t)=>{ai.init(e,t),A.init(e,t)});function gf(e){return core.
_uuid(he,e)}function vf(e){return core._uuidv4(he,e)}function bf(e){return core._uuidv6(he,e)}function zf(e){return core._uuidv7(he,e)}const Lt=m.xI("ZodURL",(e,t)=>{_i.init(e,t),A.init(e,t)});function wf(e){
return core._url(Lt,e)}function $f(e){return core._url(Lt,{protocol:regexes.httpProtocol,hostname:regexes.domain,...util.normalizeParams(e)})}const uo=m.xI("ZodEmoji",(e,t)=>{yi.init(e,t),A.init(e,t)});
function kf(e){return core._emoji(uo,e)}const ao=m.xI("ZodNanoID",(e,t)=>{gi.init(e,t),A.init(e,t)});function Zf(e){return core._nanoid(ao,e)}const lo=m.xI("ZodCUID",(e,t)=>{vi.init(e,t),A.init(e,t)});
function Sf(e){return core._cuid(lo,e)}const fo=m.xI("ZodCUID2",(e,t)=>{bi.init(e,t),A.init(e,t)});function If(e){return core._cuid2(fo,e)}const po=m.xI("ZodULID",(e,t)=>{zi.init(e,t),A.init(e,t)});function Pf(e){
return core._ulid(po,e)}const mo=m.xI("ZodXID",(e,t)=>{wi.init(e,t),A.init(e,t)});function xf(e){return core._xid(mo,e)}const ho=m.xI("ZodKSUID",(e,t)=>{$i.init(e,t),A.init(e,t)});function Of(e){return core.
_ksuid(ho,e)}const _o=m.xI("ZodIPv4",(e,t)=>{Pi.init(e,t),A.init(e,t)});function Af(e){return core._ipv4(_o,e)}const mu=null;function Tf(e){return core._mac(mu,e)}const yo=m.xI("ZodIPv6",(e,t)=>{Oi.init(
e,t),A.init(e,t)});function Ef(e){return core._ipv6(yo,e)}const go=m.xI("ZodCIDRv4",(e,t)=>{Ai.init(e,t),A.init(e,t)});function Nf(e){return core._cidrv4(go,e)}const vo=m.xI("ZodCIDRv6",(e,t)=>{Ei.init(
e,t),A.init(e,t)});function Cf(e){return core._cidrv6(vo,e)}const bo=m.xI("ZodBase64",(e,t)=>{Ni.init(e,t),A.init(e,t)});function jf(e){return core._base64(bo,e)}const zo=m.xI("ZodBase64URL",(e,t)=>{ji.
init(e,t),A.init(e,t)});function Rf(e){return core._base64url(zo,e)}const wo=m.xI("ZodE164",(e,t)=>{Ri.init(e,t),A.init(e,t)});function Df(e){return core._e164(wo,e)}const hu=null;function Mf(e){return core.
_creditCard(hu,e)}const _u=null;function Ff(e){return core._iban(_u,e)}const $o=m.xI("ZodJWT",(e,t)=>{Li.init(e,t),A.init(e,t)});function Uf(e){return core._jwt($o,e)}const Fe=null;function Lf(e,t,n={}){
return core._stringFormat(Fe,e,t,n)}function Bf(e){return core._stringFormat(Fe,"hostname",regexes.hostname,e)}function Jf(e){return core._stringFormat(Fe,"hex",regexes.hex,e)}function Vf(e){return core.
_stringFormat(Fe,"currency_code",regexes.currencyCode,e)}function Kf(e,t){const n=t?.enc??"hex",r=`${e}_${n}`,o=core.regexes[r];if(!o)throw new Error(`Unrecognized hash format: ${r}`);return core._stringFormat(
Fe,r,o,t)}const ko=m.xI("ZodNumber",(e,t)=>{Nn.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>zr(e,n,r,o),e.isFinite=!0},l.un({minValue:e=>{const{minimum:t,exclusiveMinimum:n}=R(e);return Math.
max(t??Number.NEGATIVE_INFINITY,n??Number.NEGATIVE_INFINITY)},maxValue:e=>{const{maximum:t,exclusiveMaximum:n}=R(e);return Math.min(t??Number.POSITIVE_INFINITY,n??Number.POSITIVE_INFINITY)},isInt:e=>{
const{isInt:t,multipleOf:n}=R(e);return!!t||!!n?.some(Number.isSafeInteger)},format:e=>R(e).format??null},{gt(e,t){return this.check(je(e,t))},gte(e,t){return this.check(me(e,t))},min(e,t){return this.
check(me(e,t))},lt(e,t){return this.check(Ce(e,t))},lte(e,t){return this.check(pe(e,t))},max(e,t){return this.check(pe(e,t))},int(e){return this.check(So(e))},safe(e){return this.check(So(e))},positive(e){
return this.check(je(0,e))},nonnegative(e){return this.check(me(0,e))},negative(e){return this.check(Ce(0,e))},nonpositive(e){return this.check(pe(0,e))},multipleOf(e,t){return this.check(Ct(e,t))},step(e,t){
return this.check(Ct(e,t))},finite(){return this}}));function Zo(e){return Ws(ko,e)}const Ue=m.xI("ZodNumberFormat",(e,t)=>{Bi.init(e,t),ko.init(e,t)});function So(e){return Gs(Ue,e)}function Wf(e){return core.
_float32(Ue,e)}function Gf(e){return core._float64(Ue,e)}function Hf(e){return core._int32(Ue,e)}function Xf(e){return core._uint32(Ue,e)}const Io=m.xI("ZodBoolean",(e,t)=>{Ji.init(e,t),I.init(e,t),e.
_zod.processJSONSchema=(n,r,o)=>wr(e,n,r,o)});function Po(e){return Hs(Io,e)}const yu=m.xI("ZodBigInt",(e,t)=>{Vi.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>$r(e,n,r,o)},l.un({minValue:e=>R(
e).minimum??null,maxValue:e=>R(e).maximum??null,format:e=>R(e).format??null},{gte(e,t){return this.check(me(e,t))},min(e,t){return this.check(me(e,t))},gt(e,t){return this.check(je(e,t))},lt(e,t){return this.
check(Ce(e,t))},lte(e,t){return this.check(pe(e,t))},max(e,t){return this.check(pe(e,t))},positive(e){return this.check(je(BigInt(0),e))},negative(e){return this.check(Ce(BigInt(0),e))},nonpositive(e){
return this.check(pe(BigInt(0),e))},nonnegative(e){return this.check(me(BigInt(0),e))},multipleOf(e,t){return this.check(Ct(e,t))}}));function Qf(e){return core._bigint(yu,e)}const xo=null;function Yf(e){
return core._int64(xo,e)}function qf(e){return core._uint64(xo,e)}const gu=null;function ed(e){return core._symbol(gu,e)}const vu=null;function td(e){return core._undefined(vu,e)}const bu=null;function zu(e){
return core._null(bu,e)}const wu=null;function nd(){return core._any(wu)}const $u=m.xI("ZodUnknown",(e,t)=>{Ki.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Zr(e,n,r,o)});function Le(){return Xs(
$u)}const ku=m.xI("ZodNever",(e,t)=>{Wi.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>kr(e,n,r,o)});function Oo(e){return Qs(ku,e)}const Zu=null;function rd(e){return core._void(Zu,e)}const Su=m.
xI("ZodDate",(e,t)=>{Gi.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Sr(e,n,r,o),e.min=(n,r)=>e.check(me(n,r)),e.max=(n,r)=>e.check(pe(n,r))},l.un({minDate:e=>{const{minimum:t}=R(e);return t?
new Date(t):null},maxDate:e=>{const{maximum:t}=R(e);return t?new Date(t):null}},{}));function od(e){return core._date(Su,e)}const Iu=m.xI("ZodArray",(e,t)=>{Me(),Qi.init(e,t),I.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>Ar(e,n,r,o),e.element=t.element},{min(e,t){return this.check(nt(e,t))},nonempty(e){return this.check(nt(1,e))},max(e,t){return this.check(tr(e,t))},length(e,t){return this.check(nr(e,t))},unwrap(){
return this.element}});function ft(e,t){return lc(Iu,e,t)}function id(e){const t=e._zod.def.shape;return Vt(Object.keys(t))}const Bt=m.xI("ZodObject",(e,t)=>{Me(),es.init(e,t),I.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>Tr(e,n,r,o),l.X(e,"shape",n=>n._zod.def.shape,!1)},{keyof(){return Vt(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(l.zM(this._zod.def,{catchall:e}))},passthrough(){return this.
clone(l.zM(this._zod.def,{catchall:Le()}))},loose(){return this.clone(l.zM(this._zod.def,{catchall:Le()}))},strict(){return this.clone(l.zM(this._zod.def,{catchall:Oo()}))},strip(){return this.clone(l.
zM(this._zod.def,{catchall:void 0}))},extend(e){return l.X$(this,e)},safeExtend(e){return l.W0(this,e)},merge(e){return l.h1(this,e)},pick(e){return l.Up(this,e)},omit(e){return l.cJ(this,e)},partial(...e){
return l.OH(Kt,this,e[0])},exactPartial(...e){return l.OH(Co,this,e[0],"exactPartial")},required(...e){return l.mw(jo,this,e[0])}});function Pu(e,t){const n={type:"object",shape:e??{},...l.A2(t)};return new Bt(
n)}function xu(e,t){return new Bt({type:"object",shape:e,catchall:Oo(),...l.A2(t)})}function sd(e,t){return new Bt({type:"object",shape:e,catchall:Le(),...util.normalizeParams(t)})}const Ao=m.xI("ZodU\
nion",(e,t)=>{Mn.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Er(e,n,r,o),e.options=t.options});function Jt(e,t){return new Ao({type:"union",options:e,...l.A2(t)})}const Ou=null;function cd(e,t){
return new Ou({type:"union",options:e,inclusive:!1,...util.normalizeParams(t)})}const Au=m.xI("ZodDiscriminatedUnion",(e,t)=>{Ao.init(e,t),ts.init(e,t)});function Tu(e,t,n){return new Au({type:"union",
options:t,discriminator:e,...l.A2(n)})}const Eu=m.xI("ZodIntersection",(e,t)=>{ns.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Nr(e,n,r,o)});function Nu(e,t){return new Eu({type:"intersecti\
on",left:e,right:t})}const Cu=m.xI("ZodTuple",(e,t)=>{Me(),rs.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Cr(e,n,r,o)},{rest(e){return this.clone({...this._zod.def,rest:e})},partial(){const e=this.
_zod.def;if(e.checks?.length)throw new Error(".partial() cannot be used on tuple schemas containing refinements");return this.clone({...e,items:e.items.map(t=>new Kt({type:"optional",innerType:t}))})}});
function To(e,t,n){const r=t instanceof Z,o=r?n:t,i=r?t:null;return new Cu({type:"tuple",items:e,rest:i,...l.A2(o)})}const dt=m.xI("ZodRecord",(e,t)=>{Me(),os.init(e,t),I.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>jr(e,n,r,o),e.keyType=t.keyType,e.valueType=t.valueType});function Eo(e,t,n){return!t||!t._zod?new dt({type:"record",keyType:lt(),valueType:e,...l.A2(t)}):new dt({type:"record",keyType:e,valueType:t,
...l.A2(n)})}function ud(e,t,n){return new dt({type:"record",keyType:e,valueType:t,...util.normalizeParams(n),partial:!0})}function ad(e,t,n){return new dt({type:"record",keyType:e,valueType:t,mode:"l\
oose",...util.normalizeParams(n)})}const ju=null;function ld(e,t,n){return new ju({type:"map",keyType:e,valueType:t,...util.normalizeParams(n)})}const Ru=null;function fd(e,t){return new Ru({type:"set",
valueType:e,...util.normalizeParams(t)})}const pt=m.xI("ZodEnum",(e,t)=>{is.init(e,t),I.init(e,t),e._zod.processJSONSchema=(r,o,i)=>Ir(e,r,o,i),e.enum=t.entries,e.options=[...e._zod.values];const n=new Set(
Object.keys(t.entries));e.extract=(r,o)=>{const i={};for(const s of r)if(n.has(s))i[s]=t.entries[s];else throw new Error(`Key ${s} not found in enum`);return new pt({...t,checks:[],...l.A2(o),entries:i})},
e.exclude=(r,o)=>{const i={...t.entries};for(const s of r)if(n.has(s))delete i[s];else throw new Error(`Key ${s} not found in enum`);return new pt({...t,checks:[],...l.A2(o),entries:i})}});function Vt(e,t){
const n=Array.isArray(e)?Object.fromEntries(e.map(r=>[r,r])):e;return new pt({type:"enum",entries:n,...l.A2(t)})}function dd(e,t){return new pt({type:"enum",entries:e,...util.normalizeParams(t)})}const Du=m.
xI("ZodLiteral",(e,t)=>{ss.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Pr(e,n,r,o),e.values=new Set(t.values),Object.defineProperty(e,"value",{get(){if(t.values.length>1)throw new Error("T\
his schema contains multiple valid literal values. Use `.values` instead.");return t.values[0]}})});function Mu(e,t){return new Du({type:"literal",values:Array.isArray(e)?e:[e],...l.A2(t)})}const Fu=null;
function pd(e){return core._file(Fu,e)}const Uu=m.xI("ZodTransform",(e,t)=>{Me(),cs.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Or(e,n,r,o),e._zod.parse=(n,r)=>{if(r.direction==="backward")
throw new m.cV(e.constructor.name);n.addIssue=i=>{if(typeof i=="string")n.issues.push(l.sn(i,n.value,t));else{const s=i;s.fatal&&(s.continue=!1),s.code??(s.code="custom"),"input"in s||(s.input=n.value),
s.inst??(s.inst=e),n.issues.push(l.sn(s))}};const o=t.transform(n.value,n);return o instanceof Promise?o.then(i=>(n.value=i,n)):(n.value=o,n)}});function No(e){return new Uu({type:"transform",transform:e})}
const Kt=m.xI("ZodOptional",(e,t)=>{Kn.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ft(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function Wt(e){return new Kt({type:"optional",innerType:e})}
const Co=m.xI("ZodExactOptional",(e,t)=>{us.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ft(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function Lu(e){return new Co({type:"optional",innerType:e})}
const Bu=m.xI("ZodNullable",(e,t)=>{as.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Rr(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function Gt(e){return new Bu({type:"nullable",innerType:e})}
function md(e){return Wt(Gt(e))}const Ju=m.xI("ZodDefault",(e,t)=>{ls.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Fr(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function Vu(e,t){
return new Ju({type:"default",innerType:e,get defaultValue(){return typeof t=="function"?t():l.yG(t)}})}const Ku=m.xI("ZodPrefault",(e,t)=>{fs.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ur(
e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function Wu(e,t){return new Ku({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():l.yG(t)}})}const jo=m.xI("ZodNonOptional",(e,t)=>{
ds.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Dr(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function Gu(e,t){return new jo({type:"nonoptional",innerType:e,...l.A2(t)})}const Hu=null;function hd(e){
return new Hu({type:"success",innerType:e})}const Xu=m.xI("ZodCatch",(e,t)=>{ps.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Lr(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});
function Qu(e,t){return new Xu({type:"catch",innerType:e,catchValue:typeof t=="function"?t:l.SS(t)})}const Yu=null;function _d(e){return core._nan(Yu,e)}const Ro=m.xI("ZodPipe",(e,t)=>{Xn.init(e,t),I.
init(e,t),e._zod.processJSONSchema=(n,r,o)=>Br(e,n,r,o),e.in=t.in,e.out=t.out});function Do(e,t){return new Ro({type:"pipe",in:e,out:t})}const Ht=null;function yd(e,t,n){return new Ht({type:"pipe",in:e,
out:t,transform:n.decode,reverseTransform:n.encode})}function gd(e){const t=e._zod.def;return new Ht({type:"pipe",in:t.out,out:t.in,transform:t.reverseTransform,reverseTransform:t.transform})}const qu=m.
xI("ZodPreprocess",(e,t)=>{Ro.init(e,t),ms.init(e,t)}),ea=m.xI("ZodReadonly",(e,t)=>{hs.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Jr(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function ta(e){
return new ea({type:"readonly",innerType:e})}const na=null;function vd(e,t){return new na({type:"template_literal",parts:e,...util.normalizeParams(t)})}const ra=null;function oa(e){return new ra({type:"\
lazy",getter:e})}const ia=null;function bd(e){return new ia({type:"promise",innerType:e})}const sa=null;function zd(e){return new sa({type:"function",input:Array.isArray(e?.input)?To(e?.input):e?.input??
ft(Le()),output:e?.output??Le()})}const Xt=m.xI("ZodCustom",(e,t)=>{ys.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>xr(e,n,r,o)});function wd(e){const t=new core.$ZodCheck({check:"custom"});
return t._zod.check=e,t}function $d(e,t){return core._custom(Xt,e??(()=>!0),t)}function ca(e,t={}){return fc(Xt,e,t)}function ua(e,t){return dc(e,t)}const kd=mc,Zd=hc,aa=m.xI("ZodInstanceOf",(e,t)=>{Xt.
init(e,t)},{properties(e,t){return this.check(oc(e,t))}});function Sd(e,t={}){const n=new aa({type:"custom",check:"custom",fn:r=>r instanceof e,abort:!0,...util.normalizeParams(t)});return n._zod.bag.
Class=e,n._zod.check=r=>{r.value instanceof e||r.issues.push({code:"invalid_type",expected:e.name,input:r.value,inst:n,path:[...n._zod.def.path??[]]})},n}const Id=(...e)=>core._stringbool({Codec:Ht,Boolean:Io,
String:io},...e);function Pd(e){const t=oa(()=>Jt([lt(e),Zo(),Po(),zu(),ft(t),Eo(lt(),t)]));return t}function la(e,t){return new qu({type:"pipe",in:No(e),out:t})}}),88532:((qt,Se,ne)=>{ne.d(Se,{$W:()=>Y,
GT:()=>Q,cV:()=>ce,cr:()=>G,tm:()=>Ve,xI:()=>ze});var m=ne(54723),l;const Ve=Object.freeze({status:"aborted"}),se={value:void 0,enumerable:!1};let be="captureStackTrace"in Error?Error:null;function Ie(j){
const H=be;if(H){const ue=H.stackTraceLimit;if(typeof ue=="number"){try{H.stackTraceLimit=0}catch{return be=null,new j}try{return new j}finally{H.stackTraceLimit=ue}}}return new j}function ze(j,H,ue,V){
const _e={};function xe(T){this.def=T,this.constr=M,this.traits=new Set}xe.prototype=_e;const ae=ue,le=ae&&new WeakSet;function L(T,E){if(T._zod){if(T._zod.traits.has(j))return}else{se.value=new xe(E);
try{Object.defineProperty(T,"_zod",se)}finally{se.value=void 0}}if(T._zod.traits.add(j),H(T,E),le){const B=Object.getPrototypeOf(T),Oe=T._zod.constr.prototype;let fe=B;for(;fe&&fe!==Oe;)fe=Object.getPrototypeOf(
fe);const de=fe??B;le.has(de)||(le.add(de),(0,m.ol)(de,ae))}const re=M.prototype;for(const B in re)Object.prototype.hasOwnProperty.call(re,B)&&(B in T||(T[B]=re[B].bind(T)))}const we=V?.Parent??Object;
class ye extends we{}Object.defineProperty(ye,"name",{value:j});function M(T){const E=V?.Parent?Ie(ye):this;L(E,T);const re=E._zod.deferred;if(re){for(const Oe of re)Oe();E._zod.deferred=void 0}const B=globalThis.
__zod_globalConfig?.postProcessor;return B&&B(E),E}return Object.defineProperty(M,"init",{value:L}),Object.defineProperty(M,Symbol.hasInstance,{value:T=>V?.Parent&&T instanceof V.Parent?!0:T?._zod?.traits?.
has(j)}),Object.defineProperty(M,"name",{value:j}),M}const Pe=null;class Q extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}}class ce extends Error{constructor(H){
super(`Encountered unidirectional transform during encode: ${H}`),this.name="ZodEncodeError"}}(l=globalThis).__zod_globalConfig??(l.__zod_globalConfig={});const G=globalThis.__zod_globalConfig;function Y(j){
return j&&Object.assign(G,j),G}}),54723:((qt,Se,ne)=>{ne.d(Se,{A2:()=>_t,B7:()=>We,GW:()=>dn,Gv:()=>Ke,LG:()=>ue,MO:()=>le,NM:()=>yt,NR:()=>vt,O7:()=>Pt,OH:()=>Ge,PO:()=>Y,QH:()=>kt,Qd:()=>Ae,Rc:()=>fn,
SS:()=>kn,UQ:()=>de,Up:()=>sn,Vy:()=>ae,W0:()=>cn,X:()=>$n,X$:()=>zt,Yv:()=>en,cJ:()=>bt,cl:()=>j,d3:()=>an,gx:()=>tn,h1:()=>un,hI:()=>mt,hi:()=>St,iR:()=>It,jD:()=>yn,jw:()=>Q,k8:()=>ce,lQ:()=>Zt,mw:()=>$t,
o8:()=>q,ol:()=>_n,p6:()=>H,qQ:()=>rn,qh:()=>ve,rL:()=>Ee,sD:()=>ht,sn:()=>xt,un:()=>gn,v5:()=>wn,w5:()=>Pe,yG:()=>nn,zH:()=>gt,zM:()=>E});var m=ne(88532);function l(c){return c}function Ve(c){return c}
function se(){return c=>c}function be(c){}function Ie(c){throw new Error("Unexpected value in exhaustive check")}function ze(c){}function Pe(c){const a=Object.values(c).filter(_=>typeof _=="number");return Object.
entries(c).filter(([_,w])=>a.indexOf(+_)===-1).map(([_,w])=>w)}function Q(c,a="|"){return c.map(h=>We(h)).join(a)}function ce(c,a){return typeof a=="bigint"?a.toString():a}class G{constructor(a){this.
_getter=a,this._value=void 0}get value(){const a=this._getter;return a!==void 0&&(this._value=a(),this._getter=void 0),this._value}}function Y(c){return new G(c)}function j(c){return c==null}function H(c){
const a=c.startsWith("^")?1:0,h=c.endsWith("$")?c.length-1:c.length;return c.slice(a,h)}function ue(c,a){const h=c/a,_=Math.round(h),w=4*Number.EPSILON*Math.max(Math.abs(h),1);return Math.abs(h-_)<w?0:
h-_}const V=null;function _e(c,a,h){let _;Object.defineProperty(c,a,{get(){if(_!==V)return _===void 0&&(_=V,_=h()),_},set(w){Object.defineProperty(c,a,{value:w})},configurable:!0})}function xe(c){return Object.
create(Object.getPrototypeOf(c),Object.getOwnPropertyDescriptors(c))}function ae(c,a,h){Object.defineProperty(c,a,{value:h,writable:!0,enumerable:!0,configurable:!0})}function le(c){const a=Object.getOwnPropertyDescriptor(
c,"shape");return a?.get?a.get.raw:a?.value}function L(c){return le(c._zod.def)??c._zod.def.shape}function we(c,a,h){Object.defineProperty(c,a,{get(){const _=h();return ae(this,a,_),_},enumerable:!0,configurable:!0})}
function ye(c,a,h){a in c?ae(c,a,h):c[a]=h}function M(c,a,h,_){const w=L(a);for(const k of h){const J=Object.getOwnPropertyDescriptor(w,k);J.enumerable&&(J.get?we(c,k,()=>{const F=a._zod.def.shape[k];
return _?_(F,k):F}):ye(c,k,_?_(J.value,k):J.value))}}function T(c,a){for(const h of Reflect.ownKeys(a)){const _=Object.getOwnPropertyDescriptor(a,h);_.enumerable&&(_.get?we(c,h,()=>a[h]):ye(c,h,_.value))}}
function E(...c){const a={};for(const h of c){const _=Object.getOwnPropertyDescriptors(h);Object.assign(a,_)}return Object.defineProperties({},a)}function re(c){return E(c._zod.def)}function B(c,a){return a?
a.reduce((h,_)=>h?.[_],c):c}function Oe(c){const a=Object.keys(c),h=a.map(_=>c[_]);return Promise.all(h).then(_=>{const w={};for(let k=0;k<a.length;k++)w[a[k]]=_[k];return w})}function fe(c=10){const a="\
abcdefghijklmnopqrstuvwxyz";let h="";for(let _=0;_<c;_++)h+=a[Math.floor(Math.random()*a.length)];return h}function de(c){return JSON.stringify(c)}function en(c){return c.toLowerCase().trim().replace(
/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}const tn="captureStackTrace"in Error?Error.captureStackTrace:(...c)=>{};function Ke(c){return typeof c=="object"&&c!==null&&!Array.isArray(
c)}const mt=Y(()=>{if(m.cr.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{const c=Function;return new c(""),!0}catch{return!1}});function Ae(c){if(Ke(c)===!1)
return!1;const a=c.constructor;if(a===void 0||typeof a!="function")return!0;const h=a.prototype;return!(Ke(h)===!1||Object.prototype.hasOwnProperty.call(h,"isPrototypeOf")===!1)}function nn(c){return Ae(
c)?{...c}:Array.isArray(c)?[...c]:c instanceof Map?new Map(c):c instanceof Set?new Set(c):c}function Uo(c){let a=0;for(const h in c)Object.prototype.hasOwnProperty.call(c,h)&&a++;return a}const Lo=c=>{
const a=typeof c;switch(a){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(c)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"\
bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(c)?"array":c===null?"null":c.then&&typeof c.then=="function"&&c.catch&&typeof c.catch=="function"?"promise":typeof Map<
"u"&&c instanceof Map?"map":typeof Set<"u"&&c instanceof Set?"set":typeof Date<"u"&&c instanceof Date?"date":typeof File<"u"&&c instanceof File?"file":"object";default:throw new Error(`Unknown data ty\
pe: ${a}`)}},rn=new Set(["string","number","symbol"]),on=new Set(["string","number","bigint","boolean","symbol","undefined"]);function ht(c){return c.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function q(c,a,h){
const _=new c._zod.constr(a??c._zod.def);return(!a||h?.parent)&&(_._zod.parent=c),_}function _t(c){const a=c;if(!a)return{};if(typeof a=="string")return{error:()=>a};if(a?.message!==void 0){if(a?.error!==
void 0)throw new Error("Cannot specify both `message` and `error` params");a.error=a.message}return delete a.message,typeof a.error=="string"?{...a,error:()=>a.error}:a}function Bo(c){let a;return new Proxy(
{},{get(h,_,w){return a??(a=c()),Reflect.get(a,_,w)},set(h,_,w,k){return a??(a=c()),Reflect.set(a,_,w,k)},has(h,_){return a??(a=c()),Reflect.has(a,_)},deleteProperty(h,_){return a??(a=c()),Reflect.deleteProperty(
a,_)},ownKeys(h){return a??(a=c()),Reflect.ownKeys(a)},getOwnPropertyDescriptor(h,_){return a??(a=c()),Reflect.getOwnPropertyDescriptor(a,_)},defineProperty(h,_,w){return a??(a=c()),Reflect.defineProperty(
a,_,w)}})}function We(c){return typeof c=="bigint"?c.toString()+"n":typeof c=="string"?`"${c}"`:`${c}`}function yt(c){return Object.keys(c).filter(a=>c[a]._zod.optin!==void 0&&c[a]._zod.optout==="opti\
onal")}const gt={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,
Number.MAX_VALUE]},vt={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function sn(c,a){const h=c._zod.def,_=h.checks;if(_&&_.length>
0)throw new Error(".pick() cannot be used on object schemas containing refinements");const k={};return M(k,c,Te(c,a)),q(c,E(h,{shape:k,checks:[]}))}function Te(c,a){const h=L(c),_=[];for(const w of Reflect.
ownKeys(a)){if(!Object.getOwnPropertyDescriptor(h,w)?.enumerable)throw new Error(`Unrecognized key: "${String(w)}"`);a[w]&&_.push(w)}return _}function bt(c,a){const h=c._zod.def,_=h.checks;if(_&&_.length>
0)throw new Error(".omit() cannot be used on object schemas containing refinements");const k=new Set(Te(c,a)),J={};return M(J,c,Reflect.ownKeys(L(c)).filter(F=>!k.has(F))),q(c,E(h,{shape:J,checks:[]}))}
function zt(c,a){if(!Ae(a))throw new Error("Invalid input to extend: expected a plain object");const h=c._zod.def.checks;if(h&&h.length>0){const w=L(c);for(const k of Reflect.ownKeys(a))if(Object.getOwnPropertyDescriptor(
w,k)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return q(c,E(c._zod.def,{shape:wt(c,a)}))}function wt(c,a){const h={};return M(
h,c,Reflect.ownKeys(L(c))),T(h,a),h}function cn(c,a){if(!Ae(a))throw new Error("Invalid input to safeExtend: expected a plain object");return q(c,E(c._zod.def,{shape:wt(c,a)}))}function un(c,a){if(!a?.
_zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(c._zod.def.checks?.length)throw new Error(".merge() cannot be used on object\
 schemas containing refinements. Use .safeExtend() instead.");const h={};M(h,c,Reflect.ownKeys(L(c))),M(h,a,Reflect.ownKeys(L(a)));const _=E(c._zod.def,{shape:h,get catchall(){return a._zod.def.catchall},
checks:a._zod.def.checks??[]});return q(c,_)}function Ge(c,a,h,_="partial"){const k=a._zod.def.checks;if(k&&k.length>0)throw new Error(`.${_}() cannot be used on object schemas containing refinements`);
const F=h?new Set(Te(a,h)):void 0,X={};return M(X,a,Reflect.ownKeys(L(a)),c&&((Ot,At)=>F&&!F.has(At)?Ot:new c({type:"optional",innerType:Ot}))),q(a,E(a._zod.def,{shape:X,checks:[]}))}function $t(c,a,h){
const _=h?new Set(Te(a,h)):void 0,w={};return M(w,a,Reflect.ownKeys(L(a)),(k,J)=>_&&!_.has(J)?k:new c({type:"nonoptional",innerType:k})),q(a,E(a._zod.def,{shape:w}))}function kt(c,a=0){if(c.aborted===
!0)return!0;for(let h=a;h<c.issues.length;h++)if(c.issues[h]?.continue!==!0)return!0;return!1}function Ee(c,a=0){if(c.aborted===!0)return!0;for(let h=a;h<c.issues.length;h++)if(c.issues[h]?.continue===
!1)return!0;return!1}function Zt(c,a){return a.map(h=>{var _;return(_=h).path??(_.path=[]),h.path.unshift(c),h})}function ge(c){return typeof c=="string"?c:c?.message}function St(c){const a=[];for(const h of c??
[]){const _=h._zod.def;if(!/_(length|size)$|_equals$/.test(_.check))break;const w=_.maximum??_.length??_.size;w>=0&&a.push([w,h])}return a}function an(c,a,h){var _;for(let w=a;w<c.length;w++)(_=c[w]).
schema??(_.schema=h)}function It(c,a,h){var _;const w=c.inst?._zod?.traits;w?.has("$ZodType")&&(w.has("$ZodCheck")?(_=c).schema??(_.schema=c.inst):c.schema=c.inst);const k=c.schema!==c.inst?c.schema?.
_zod.def?.error:void 0,J=c.message?c.message:ge(c.inst?._zod.def?.error?.(c))??ge(k?.(c))??ge(a?.error?.(c))??ge(h.customError?.(c))??ge(h.localeError?.(c))??"Invalid input",F={};for(const X of Object.
keys(c))X==="inst"||X==="schema"||X==="continue"||X==="input"||X==="__proto__"||(F[X]=c[X]);return F.path??(F.path=[]),F.message=J,a?.reportInput&&(F.input=c.input),F}function ln(c){return c instanceof
Set?"set":c instanceof Map?"map":c instanceof File?"file":"unknown"}const Ne=/[\uD800-\uDBFF]/;function Pt(c){const a=c.length;if(!Ne.test(c))return a;let h=a;for(let _=0;_<a-1;_++)(c.charCodeAt(_)&64512)===
55296&&(c.charCodeAt(_+1)&64512)===56320&&(h--,_++);return h}function fn(c){return Array.isArray(c)?"array":typeof c=="string"?"string":"unknown"}function dn(c){const a=typeof c;switch(a){case"number":
return Number.isNaN(c)?"nan":"number";case"object":{if(c===null)return"null";if(Array.isArray(c))return"array";const h=c;if(h&&Object.getPrototypeOf(h)!==Object.prototype&&"constructor"in h&&h.constructor)
return h.constructor.name}}return a}function xt(...c){const[a,h,_]=c;return typeof a=="string"?{message:a,code:"custom",input:h,inst:_}:{...a}}function pn(c){return Object.entries(c).filter(([a,h])=>Number.
isNaN(Number.parseInt(a,10))).map(a=>a[1])}function mn(c){const a=atob(c),h=new Uint8Array(a.length);for(let _=0;_<a.length;_++)h[_]=a.charCodeAt(_);return h}function hn(c){let a="";for(let h=0;h<c.length;h++)
a+=String.fromCharCode(c[h]);return btoa(a)}function Jo(c){const a=c.replace(/-/g,"+").replace(/_/g,"/"),h="=".repeat((4-a.length%4)%4);return mn(a+h)}function Vo(c){return hn(c).replace(/\+/g,"-").replace(
/\//g,"_").replace(/=/g,"")}function Ko(c){const a=c.replace(/^0x/,"");if(a.length%2!==0)throw new Error("Invalid hex string length");const h=new Uint8Array(a.length/2);for(let _=0;_<a.length;_+=2)h[_/
2]=Number.parseInt(a.slice(_,_+2),16);return h}function Wo(c){return Array.from(c).map(a=>a.toString(16).padStart(2,"0")).join("")}class Go{constructor(...a){}}function _n(c,a){for(const h in a){const _=Object.
getOwnPropertyDescriptor(a,h);_.get?Object.defineProperty(c,h,{..._,enumerable:!1}):vn(c,h,_.value)}}function ve(c,a,h,_=!0){return Object.defineProperty(c,a,{configurable:!0,writable:!0,enumerable:_,
value:h}),h}function yn(c,a,h){return ve(c,a,h,!1)}function gn(c,a){for(const h in c){const _=c[h];Object.defineProperty(a,h,{configurable:!0,enumerable:!0,get(){return ve(this,h,_(this))},set(w){ve(this,
h,w)}})}return a}function vn(c,a,h){Object.defineProperty(c,a,{configurable:!0,get(){return this==null?h:ve(this,a,h.bind(this))},set(_){ve(this,a,_)}})}function bn(c,a){const h=Object.getPrototypeOf(
c);return a in h?void 0:h}let He,oe=!1;const zn={configurable:!0,get(){oe=!0}};function wn(c,a,h){const _=Object.getPrototypeOf(c._zod);if(a in _&&He!==c._zod){He=void 0;return}He=c._zod,Object.defineProperty(
_,a,{configurable:!0,get(){Object.defineProperty(this,a,zn);const w=oe;oe=!1;try{const k=h(this);return oe?delete this[a]:Object.defineProperty(this,a,{configurable:!0,writable:!0,value:k}),oe=oe||w,k}catch(k){
throw delete this[a],oe=oe||w,k}},set(w){Object.defineProperty(this,a,{configurable:!0,writable:!0,value:w})}})}function $n(c,a,h,_){const w=bn(c,a);w&&Object.defineProperty(w,a,{configurable:!0,get(){
const k={configurable:!0,writable:!0,enumerable:_,value:void 0};return Object.defineProperty(this,a,k),k.value=h(this),Object.defineProperty(this,a,k),k.value},set(k){Object.defineProperty(this,a,{configurable:!0,
writable:!0,enumerable:_,value:k})}})}const N="~constantCatch";function kn(c){const a=()=>c;return a[N]=!0,a}})};
